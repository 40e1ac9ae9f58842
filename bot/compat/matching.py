"""Released names of `bot.matching` whose code was replaced."""

from bot.matching.patterns import Alternatives, Piece, outline

MIN_LITERAL = 2


def literals(pattern: str) -> frozenset[str]:
    """Lower-case strings of which every match holds at least one. Empty if there are none."""
    return _required(outline(pattern))


def _required(tree: Alternatives) -> frozenset[str]:
    branches = [_best(pieces) for pieces in tree]
    return frozenset().union(*branches) if all(branches) else frozenset()


def _best(pieces: list[Piece]) -> frozenset[str]:
    runs = "".join(map(_character, pieces)).lower().split("\0")
    groups = [p.inside for p in pieces if p.least != 0 and p.text in ("(", "(?:")]
    best = max([*(frozenset({run}) for run in runs), *map(_required, groups)], key=_shortest)
    return best if _shortest(best) >= MIN_LITERAL else frozenset()


def _character(piece: Piece) -> str:
    text = piece.text
    is_plain = len(text) == 1 and text not in "(.^$"
    is_escaped = len(text) == 2 and text[0] == "\\" and not text[1].isalnum()
    return text[-1] if piece.least is None and (is_plain or is_escaped) else "\0"


def _shortest(strings: frozenset[str]) -> int:
    return min((len(string.encode(errors="replace")) for string in strings), default=0)
