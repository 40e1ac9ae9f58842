"""Masking credentials. A mask names the sort of secret, so masked text still tells that one was pasted."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

import regex
from ahocorasick_rs import AhoCorasick

from bot.documents import Section
from bot.report.packs.loading import load
from bot.report.packs.patterns import Words
from bot.report.secret_values import Judgement, Value, Vocabulary, is_sample_login, judge

MASKING_VERSION = 3
"""Raised when masking finds more, so that stored text is masked again."""

_MASK = re.compile(r"\[redacted-([a-z-]{1,40})\]")
_UNNAMED = "value"
_PART = re.compile(r"\{\{(\w+)\}\}")
# A mask can turn its neighbour into the start of a word, and so into a match.
_MAX_PASSES = 4
_BESIDE = 100


class _Rule(Section):
    name: str
    starts: Words
    pattern: str
    value: Value | None = None
    warn: bool = True

    @property
    def slug(self) -> str:
        return self.name.lower().replace(" ", "-")

    @cached_property
    def regex(self) -> regex.Pattern[str]:
        pattern, parts = self.pattern, _rules().parts
        while _PART.search(pattern):
            pattern = _PART.sub(lambda part: parts[part[1]], pattern)
        return regex.compile(pattern.replace("\n", ""), regex.ASCII | regex.MULTILINE)

    @cached_property
    def reading(self) -> tuple[int, Value]:
        """The group that holds the value, and how to judge it."""
        group = self.regex.groupindex.get("secret", 0)
        return group, self.value or ("token" if group else "shape")


class _Rules(Vocabulary):
    parts: dict[str, str]
    secrets: tuple[_Rule, ...]

    @cached_property
    def starts(self) -> tuple[AhoCorasick, list[list[tuple[int, _Rule]]]]:
        """A search for every rule's starts, and for each start its rules with their positions."""
        rules: dict[str, list[tuple[int, _Rule]]] = defaultdict(list)
        for position, rule in enumerate(self.secrets):
            for start in rule.starts:
                rules[start].append((position, rule))
        return AhoCorasick(rules), list(rules.values())


@cache
def _rules() -> _Rules:
    return load("secrets", _Rules)


def redact(text: str) -> str:
    """The text with each credential replaced by a mask. Masking twice changes nothing more."""
    judged: _Judged = {}
    for _ in range(_MAX_PASSES):
        if not (spans := _joined(sorted(_secrets_in(text, judged)))):
            break
        pieces, done = [], 0
        for start, end, (is_quiet, position) in spans:
            slug = _UNNAMED if is_quiet else _rules().secrets[position].slug
            pieces += [text[done:start], f"[redacted-{slug}]"]
            done = end
        text = "".join([*pieces, text[done:]])
    return text


def masked_sorts(redacted: str) -> tuple[str, ...]:
    """The sorts of secret that `redact` masked in this text, and that look real enough for a warning."""
    slugs = set(_MASK.findall(redacted))
    return tuple(dict.fromkeys(rule.name for rule in _rules().secrets if slugs and rule.slug in slugs))


def masks_for(text: str) -> set[str]:
    """The masks that would earn a warning, for a text that is not kept."""
    spans = _joined(sorted(_secrets_in(text, {})))
    return {f"[redacted-{_rules().secrets[rule].slug}]" for *_, (is_quiet, rule) in spans if not is_quiet}


_Span = tuple[int, int, tuple[bool, int]]
"""Where a secret starts and ends, whether it goes without a warning, and the position of its rule."""
_Judged = dict[tuple[str, Value], Judgement]


def _secrets_in(text: str, judged: _Judged) -> Iterator[_Span]:
    rules = _rules()
    search, rules_of = rules.starts
    # One byte for each character keeps the offsets.
    lower = text.encode("ascii", "replace").lower().decode()
    resume = [0] * len(rules.secrets)
    quiet_until = 0
    for index, at, _ in search.find_matches_as_indexes(lower, overlapping=True):
        for position, rule in rules_of[index]:
            if at < resume[position] or not (found := rule.regex.match(text, at)):
                continue
            group, sort = rule.reading
            for start, end in found.spans(group):
                resume[position], value = end, text[start:end]
                judgement = judged.get((value, sort)) or judged.setdefault(
                    (value, sort), judge(value, sort, rules)
                )
                is_login = judgement is Judgement.REAL and sort == "password"
                if is_login and is_sample_login(value, text[max(start - _BESIDE, 0) : start]):
                    judgement = Judgement.DOUBTFUL
                if judgement is not Judgement.HARMLESS:
                    quiet_until = quiet_until if rule.warn else end
                    yield start, end, (judgement is Judgement.DOUBTFUL or start < quiet_until, position)


def _joined(spans: list[_Span]) -> list[_Span]:
    """Sorted spans, with those that overlap made one."""
    joined: list[_Span] = []
    for start, end, sort in spans:
        if joined and start < joined[-1][1]:
            start, earlier_end, earlier_sort = joined.pop()
            end, sort = max(end, earlier_end), min(sort, earlier_sort)
        joined.append((start, end, sort))
    return joined
