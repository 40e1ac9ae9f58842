"""Whether one line states an error, and of what sort."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

from ahocorasick_rs import BytesAhoCorasick
from pydantic import Field, field_validator

from bot.documents import Section
from bot.report.packs.loading import rules_from
from bot.report.packs.patterns import NEVER, Pattern, Phrases, Rule, Words

Weight = Literal["stated", "loose", "symptom", "warning"]
Order = Literal["early", "normal", "last"]
Consequence = Literal["faults", "crashes", "wrappers", "peers", "clients", "teardown"]
LogSource = Literal["client", "server"]

MAX_TEXT = 400
NO_DIGITS = str.maketrans("", "", "0123456789")
"""Lines that differ only in their figures are copies."""
_MAX_SEARCHED = 700
_LEAD = 4

_CLOSING = {"`": "`", '"': '"', "“": "”", "*": "**", "'": "'"}


class _ErrorRule(Rule):
    type: str = ""
    weight: Weight = "stated"
    takes: int = 0
    about_input: bool = False
    decisive: bool = False
    order: Order = "normal"


class CauseList(Section):
    heading: Pattern
    item: Pattern
    head: Pattern = NEVER
    ends: Pattern = NEVER
    explains: bool = False
    marked: bool = False


class Detail(Section):
    after: Pattern
    field: Pattern


class Explanations(Section):
    heading: Pattern = NEVER
    opens: Pattern = NEVER
    margin: Pattern = NEVER
    skips: Pattern = NEVER
    ends: Pattern = NEVER


class RecoverySigns(Section):
    ignored: Pattern = NEVER
    retried: Pattern = NEVER
    gave_up: Pattern = NEVER
    succeeded: Pattern = NEVER
    dismissed: Pattern = NEVER


class ErrorRules(Section):
    rules: tuple[_ErrorRule, ...]
    open_ended: Pattern
    heralds: Pattern
    caused_by: Pattern
    embedded: Pattern
    harmless: Phrases
    consequences: dict[Consequence, Phrases]
    teardown_after: Pattern
    teardown_in: Words
    probes: frozenset[str]
    generic: Phrases
    same_type: dict[str, str]
    tails: Pattern
    cause_lists: tuple[CauseList, ...] = ()
    details: tuple[Detail, ...] = ()
    explanations: Explanations = Explanations()
    bullets: Pattern = NEVER
    incidental: Pattern = NEVER
    log_sources: dict[LogSource, Pattern] = Field(default_factory=dict)
    client_types: Pattern = NEVER
    own_words: Pattern = NEVER
    embedded_ends: Pattern = NEVER
    fatal: Pattern = NEVER
    recovery: RecoverySigns = RecoverySigns()
    after_logged: Pattern = NEVER
    bare_exits: Pattern = NEVER
    announcements: Pattern = NEVER
    overflows: Pattern = NEVER

    @field_validator("rules")
    @classmethod
    def _in_order(cls, rules: tuple[_ErrorRule, ...]) -> tuple[_ErrorRule, ...]:
        return tuple(sorted(rules, key=lambda rule: get_args(Order).index(rule.order)))

    def rules_for(self, lower: str) -> list[_ErrorRule]:
        """The rules whose `needs` a lower-case text meets, in order. Most lines meet none."""
        search, users = self._needs
        found = search.find_matches_as_indexes(lower.encode(errors="replace"), overlapping=True)
        return [self.rules[k] for k in sorted({users[word] for word, _, _ in found})] if found else []

    @cached_property
    def _needs(self) -> tuple[BytesAhoCorasick, list[int]]:
        """A search for every rule's words, and the position of each word's rule."""
        needs = [(word.encode(), k) for k, rule in enumerate(self.rules) for word in rule.needs]
        return BytesAhoCorasick(word for word, _ in needs), [k for _, k in needs]


error_rules = rules_from("errors", ErrorRules)


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    type: str
    detail: str
    """The text without its type and place."""
    weight: Weight = "stated"
    start: int = 0
    """Where it starts in its line."""
    takes: int = 0
    about_input: bool = False
    decisive: bool = False


def read_message(line: str) -> Message | None:
    """The error on a line that has lost its prefix."""
    known = error_rules()
    line = line[:_MAX_SEARCHED]
    if line.count("`") == 1:
        line = line.rstrip(".").removesuffix("`")
    for rule in known.rules_for(f"\n{line.lower()}"):
        if found := rule.regex.search(line):
            if known.harmless.search(line[: found.start() + 200]):
                return None
            parts = found.groupdict()
            text = (parts.get("text") or line[found.start() :])[:MAX_TEXT].rstrip()
            # Of a rule's alternatives, one may name no message: its text is then the message.
            named = "message" in parts and (parts["message"] or rule.takes or "type" in parts)
            detail = " ".join(filter(None, (parts.get("code"), parts["message"]))) if named else text
            sort = parts.get("type") or rule.type
            traits = (rule.takes, rule.about_input, rule.decisive)
            return Message(text, sort, detail[:MAX_TEXT], rule.weight, found.start(), *traits)
    return None


def stated(text: str) -> Message:
    """The error in a text that is known to be one, whatever its words."""
    message = read_message(text)
    if message and message.weight == "stated" and (message.start < _LEAD or message.type != "error"):
        return message
    return untyped(text)


def untyped(text: str, weight: Weight = "stated") -> Message:
    """The whole text as an error that has no class."""
    return Message(text[:MAX_TEXT], "error", text[:MAX_TEXT], weight)


def consequence_sort(text: str) -> Consequence | None:
    """The sort of consequence that this message usually is. A wrapper around a fault is a wrapper."""
    sorts = reversed(error_rules().consequences.items())
    return next((sort for sort, phrases in sorts if phrases.search(text[:240])), None)


def in_sentence(sentence: str, message: Message) -> Message | None:
    """An error that a sentence quotes, up to the closing mark. Mere words of failure are the writer's own."""
    if message.weight != "stated":
        return None
    if closing := awaited_mark(sentence[: message.start]):
        text, detail = (_before_closing(each, closing) for each in (message.text, message.detail))
    else:
        text, detail = (error_rules().own_words.split(each, 1)[0] for each in (message.text, message.detail))
    message = replace(message, text=text, detail=detail)
    return message if message.detail and message.text else None


def awaited_mark(before: str) -> str | None:
    """The mark that will close a quotation, inline code or bold that this text leaves open."""
    marks = ("`", '"', "“", "**")
    unclosed = (mark[0] for mark in marks if (before.count(mark) - before.count("”") * (mark == "“")) % 2)
    # A quotation mark with a space after it has closed something else.
    opening = "" if before.endswith("' ") else before.rstrip()[-1:]
    return _CLOSING.get(opening) or _CLOSING.get(next(unclosed, ""))


def _before_closing(text: str, mark: str) -> str:
    """A message may quote a name with the same mark, which then follows a space. A closing one does not."""
    parts = text.split(mark)
    k = 0
    while k + 1 < len(parts) and parts[k].endswith((" ", "(", "=")):
        k += 2
    # An apostrophe has a letter after it.
    while mark == "'" and k + 1 < len(parts) and parts[k + 1][:1].isalpha():
        k += 1
    return mark.join(parts[: k + 1])
