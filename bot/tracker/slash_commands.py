"""Finding the `/triage` commands in a comment."""

import difflib
import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, cast

from bot.report.text.markdown import own_words
from bot.report.text.references import REFERENCE

Command = Literal["run", "dismiss", "explain", "help", "known", "known_off", "same", "not"]

MAX_TARGETS = 10

_START = re.compile(r"^( {0,3}/triage)(?![^\s.!])", re.I | re.M | re.A)
_TAGGED_START = re.compile(r"^ {0,3}/triage\0(\d+)\0(.*)", re.I | re.M | re.A)
_WORDS = ("dismiss", "explain", "help", "known", "same", "not")
_OTHER_WORDS_FOR_OURS = ("run", "rerun", "again", "hide", "why")
# "Off by one" and "Remove the cache" begin answers.
_WITHDRAWAL = re.compile(
    r"\W{0,3}(?:off\b(?![ -]by\b|-\w)|(?:remove|delete|withdraw|retract|revoke|cancel|undo|unset|clear)d?"
    r"(?: (?:the |this )?answer)?(?: please)?(?:\W*$|[,.;!]\s| *[(—–]| -+ ))",
    re.I,
)
_NO_ANSWER = re.compile(r"\W*(?:of|on|no|none|false|stop|disable|reset|list|help)?[.!]*", re.I)
_BEFORE_TARGET = re.compile(r"[\s,:&]*(?:(?:and|as)\s+)?", re.I)
_BARE_NUMBER = re.compile(r"\d{1,9}(?=\.?$|,)", re.A)
# More than one word, so that an answer may begin with a flag in quotation marks.
_IN_QUOTATION_MARKS = re.compile(r'["“]([^\s"“”]+ [^\n]*?)["”](?::?\s+|$)')
_BLOCK_QUOTE = re.compile(r"(?:^ {0,3}>.*\n?)+", re.M)


class Target(NamedTuple):
    """An issue or pull request that a command names."""

    repo: str | None
    """`owner/name` in lower case, or None for the comment's own repository."""
    number: int


@dataclass(frozen=True, slots=True)
class SlashCommand:
    name: Command
    """A near miss, such as `/triage dismis`, is a `help`."""
    targets: tuple[Target, ...] = ()
    """Of `same` and `not`."""
    answer: str = ""
    """Of `known`: the rest of the comment, as written."""
    line: str | None = None
    """Of `known`: what is quoted at the start or the end of the answer. It may be the line to match."""
    line_above: str | None = None
    """Of `known`: a line quoted above the command. It may only be what the comment replies to."""
    near_miss: bool = False
    whole: str = field(default="", compare=False, repr=False)
    """Of `known`: the answer with `line` left in."""


_NEAR_MISS = SlashCommand("help", near_miss=True)


def find_command(body: str) -> Command | None:
    """The first command that the author gives in their own words."""
    return next((command.name for command in parse_commands(body)), None)


def parse_commands(body: str, repo: str | None = None) -> list[SlashCommand]:
    """The commands that start a line outside quotes and code. `repo` is where the comment was written."""
    if "/triage" not in body.lower():
        return []
    text = body.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").replace("\0", "")
    # An answer keeps its code blocks, so each command is tagged with its place before they are taken out.
    tagged = _START.sub(lambda start: f"{start[1]}\0{start.end()}\0", text)
    commands = []
    for found in _TAGGED_START.finditer(own_words(tagged)):
        words: list[str] = found[2].strip().split(maxsplit=1)
        word, rest, *_ = *words, "", ""
        word, place = word.lower().rstrip(".!:"), int(found[1])
        if word == "known" and not _WITHDRAWAL.match(
            after := re.sub(r"(?i)^\s*known[.!:]*", "", text[place:]).strip()
        ):
            commands.append(_known(text[:place].rpartition("\n")[0], after))
            break
        if command := _one_line_command(word, rest, repo):
            commands.append(command)
    return commands


def _one_line_command(word: str, rest: str, repo: str | None) -> SlashCommand | None:
    if word in ("", "dismiss", "explain", "help") and not rest:
        return SlashCommand(cast(Command, word or "run"))
    if word == "known":
        return SlashCommand("known_off")
    if word in ("same", "not") and (targets := _targets(rest, repo)):
        return SlashCommand(cast(Command, word), targets)
    # Anything unlike our words, such as `/triage accepted`, is left to the other bots that take it.
    is_near_miss = word in _OTHER_WORDS_FOR_OURS or difflib.get_close_matches(word[:20], _WORDS, 1, 0.75)
    return _NEAR_MISS if is_near_miss else None


def _targets(text: str, repo: str | None) -> tuple[Target, ...]:
    """Those listed at the start. What follows them is the author's reason."""
    targets: list[Target] = []
    position = 0
    while len(targets) < MAX_TARGETS and (gap := _BEFORE_TARGET.match(text, position)):
        if found := REFERENCE.match(text, gap.end()):
            home = (found[1] or found[3] or "").lower()
            elsewhere = home not in ("", (repo or "").lower())
            targets.append(Target(home if elsewhere else None, int(found[2] or found[4])))
        elif found := _BARE_NUMBER.match(text, gap.end()):
            targets.append(Target(None, int(found[0])))
        else:
            break
        position = found.end()
    return tuple(dict.fromkeys(targets))


def _known(before: str, after: str) -> SlashCommand:
    answer, line = after, None
    if marked := _IN_QUOTATION_MARKS.match(answer):
        answer, line = answer[marked.end() :], marked[1].strip()
    else:
        for block in _BLOCK_QUOTE.finditer(answer):
            at_an_end = block.start() == 0 or block.end() == len(answer)
            if at_an_end and (line := _only_line(block[0])):
                answer = (answer[: block.start()] + answer[block.end() :]).strip()
                break
    if _NO_ANSWER.fullmatch(answer):
        return _NEAR_MISS
    above = _BLOCK_QUOTE.findall(before)
    return SlashCommand(
        "known", answer=answer, line=line, line_above=_only_line(above[-1]) if above else None, whole=after
    )


def _only_line(block_quote: str) -> str | None:
    """GitHub's "Quote reply" keeps the fence or the backticks around a line of a log."""
    lines = (line.lstrip(" >").strip() for line in block_quote.splitlines())
    said = [
        line.strip("`").strip() for line in lines if line and not re.fullmatch(r"(```|~~~)[\w`~-]*", line)
    ]
    return said[0] if len(said) == 1 and said[0] else None
