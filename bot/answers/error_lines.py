"""Finding a line in a log by its words, so that numbers, ids and paths make no difference."""

import re
from dataclasses import dataclass

from bot.report.model import Error
from bot.report.read import read_errors

_MAX_WORDS = 20
_MIN_TELLING_WORDS = 2

_WORD = re.compile(r"\w+")
_PLACE_OR_ID = re.compile(
    r"<(?:url|path|id|address|ip|size|num|shape|code)>|\b[a-z]{2,8}://[^\s'\"]+|\b[0-9a-f]{8}-[0-9a-f-]{27}"
    r"|(?<![\w>)\]/])(?:[a-z]:\\|~?/|\.\.?/)[\w.+@~=,-]++[/\\][^\s'\"`:()\]]*+|(?<=\d) ?(?:[kmgt]i?b|bytes)\b"
)
# `fp8` and `qwen2vl` are names. An id changes between letters and digits more often.
_NUMBER_OR_ID = re.compile(
    r"(?<![a-z0-9])(?:\d[a-z0-9]*+|(?=[a-f]*+\d)[0-9a-f]{6,}+|[a-z]++(?:\d++[a-z]++)++\d++[a-z]*+"
    r"|(?:rank|tp|dp|pp|gpu|worker|thread|node|pid|req|job)\d++)(?![a-z0-9])"
)
# What the system says of any file, socket or process, and what any program says of a failure.
_STOCK = re.compile(
    r"\w*(?:error|exception|warning)|an?|the|to|of|in|on|by|is|was|has|with|for|or|no|not|such|errno|os|e"
    r"|fail(?:s|ed|ure)?|fatal|internal|unexpected(?:ly)?|unknown|occurred|something|went|wrong|cannot|could"
    r"|file|directory|found|exists|permission|denied|operation|permitted|space|left|device|address|already"
    r"|use|connection|refused|reset|peer|closed|broken|pipe|timed?|timeout|out|read|open|too|many|files"
    r"|server|request|process|exit(?:ed)?|code|status|signal|killed|aborted|traceback|most|recent|call|last"
)


def words_of(line: str) -> tuple[str, ...]:
    """In lower case, without what varies between runs."""
    return tuple(_WORD.findall(_NUMBER_OR_ID.sub(" ", _PLACE_OR_ID.sub(" ", line.lower()))))


@dataclass(frozen=True, slots=True)
class ErrorLine:
    text: str
    words: tuple[str, ...]
    is_generic: bool
    """Unlike failures would match it."""

    def may_be_in(self, text: str) -> bool:
        """A quick test. Where it is false, no line of `text` matches."""
        lower = text.lower()
        return all(word in lower for word in self.words)

    def is_in(self, text: str) -> bool:
        wanted = f" {' '.join(self.words)} "
        lines = filter(self.may_be_in, text.splitlines())
        return any(wanted in f" {' '.join(words_of(line))} " for line in lines)


def line_of_error(error: Error) -> ErrorLine:
    # A long template may end in the middle of a word.
    words = words_of(error.template)[:_MAX_WORDS]
    return ErrorLine(error.text, words, error.generic or error.consequence or _is_stock(words))


def quoted_line(text: str, repo: str | None) -> ErrorLine:
    """A name from the code makes even a common error particular."""
    errors = read_errors(f"```\n{text}\n```", repo)
    # The line as the reader gives it has lost its timestamp and other prefixes.
    words = words_of(errors[0].text if errors and not errors[0].tentative else text)
    is_common = any(error.generic for error in errors) and not any("_" in word.strip("_") for word in words)
    return ErrorLine(text, words, is_common or _is_stock(words))


def _is_stock(words: tuple[str, ...]) -> bool:
    telling = [word for word in words if not _STOCK.fullmatch(word)]
    return len(telling) < _MIN_TELLING_WORDS and not any("_" in word.strip("_") for word in telling)
