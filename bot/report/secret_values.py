"""Whether a value in a secret's place is a real one, or only a placeholder, a variable or code."""

import base64
import re
from collections.abc import Callable
from enum import IntEnum, auto
from functools import cached_property
from typing import Literal

from bot.documents import Section
from bot.report.packs.patterns import Words

Value = Literal["shape", "token", "identifier", "password", "basic", "key block"]

MIN_TOKEN = 16
MIN_PASSWORD = 8
# A long random value holds a short word by chance, so only its start is searched for one.
_HEAD = 48
_MIN_DISTINCT = 7
_ECHO = 5
_MIN_MEAN_WORD = 3.5

_WORD = re.compile(r"[A-Z]?[a-z]++|[A-Z]+(?![a-z])")
_RUN = re.compile(r"[A-Za-z0-9]++")
_BASE64_LINE = re.compile(r"[A-Za-z0-9+/]{24,}")
_NUMBERED = re.compile(r"\d{0,4}([A-Za-z]*+)\d{0,4}")
_UNSPEAKABLE = re.compile(r"[^aeiouy]{6}|^[^aeiouy]{5}|.{21}", re.IGNORECASE)
_NAME = re.compile(r"[a-z]++(?:[-_.][A-Za-z][a-z]*+\d?)++|[a-z_-]++(?:[A-Z][a-z]{2,}+)++")
_NUMBER_OR_PATH = re.compile(r"[\d.]+(?:e[-+]?\d+)?[a-z]{0,3}$|~?/[A-Z]?[a-z]{2,}/[\w.-]+/")
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_ONLY_WORDS = re.compile(r"[A-Za-z_ .*…<>-]+")
_MIXED = re.compile(r"(?=.*[A-Za-z]).*[^A-Za-z_ .-]")
_WORD_AND_NUMBER = re.compile(r"[A-Za-z][a-z]{3,15}\d{1,4}")
_USER = re.compile(r"""(?i:user ?(?:name)?|login|email)["']? ?[:=] ?["']?([\w.@+-]++)""")
_SAMPLE_USER = re.compile(r"test|demo|sample|dummy|foo|j(?:ohn|ane)[._]?doe|[^@]*+@(?:example|test)\.")
_NOT_A_VALUE = re.compile(
    r"""\$[A-Z_][A-Z0-9_]*$ | \$[a-z_]+[A-Za-z_]*\d?$ | \$(?:[{(]|env:|[a-z_]+(?:->|\[))  # a variable
    | %\w+%$ | %(?:\(\w+\)?|s$) | \#?\{[\w{ .\[]*(?:[}"']|$)
    | <[\w -]*(?:>|$) | \[[\w -]*(?:\]|$)  # a template
    | (?:~|\.{0,2})/[\w.-]+(?:/[\w.-]*)+$ | [A-Z]:\\ | \w+:// | --?[a-z][a-z-]+(?:=|$)  # a path, a flag
    | [&*!@]?[A-Za-z_]{2,}(?:(?:\.|::|->)[A-Za-z_]{2,}\d?)*(?:[(\[<](?:[A-Za-z_.,=\[\](){<>]*$))  # a call
    | [A-Za-z_$]+\d?(?:(?:\.|::|->)[A-Za-z_]{2,}\d?)+(?:$|[(\[])  # an attribute
    | \(+[A-Za-z]+$  # an aside
    """,
    re.VERBOSE,
)


class Vocabulary(Section):
    made_up: Words
    stand_ins: frozenset[str]

    @cached_property
    def finds_made_up(self) -> Callable[[str], object]:
        return re.compile("|".join(map(re.escape, self.made_up))).search


class Judgement(IntEnum):
    HARMLESS = auto()
    DOUBTFUL = auto()
    """Worth a mask, but not a warning."""
    REAL = auto()


def judge(value: str, sort: Value, vocabulary: Vocabulary) -> Judgement:
    if sort == "key block":
        lines = _BASE64_LINE.findall(value)
        return max((_token(line, vocabulary) for line in lines), default=Judgement.HARMLESS)
    if sort == "shape":
        is_fake = len(set(value)) < _MIN_DISTINCT or _is_made_up(value, vocabulary) or _NAME.fullmatch(value)
        return _token(value, vocabulary) if is_fake else Judgement.REAL
    if sort == "identifier":
        return min(_token(value, vocabulary), Judgement.DOUBTFUL)
    if sort == "basic":
        return _basic(value, vocabulary)
    return _password(value, vocabulary) if sort == "password" else _token(value, vocabulary)


def _token(value: str, vocabulary: Vocabulary) -> Judgement:
    if len(set(value)) < _MIN_DISTINCT or not _is_random(value) or _NUMBER_OR_PATH.match(value):
        return Judgement.HARMLESS
    if _is_made_up(value, vocabulary):
        # A long token may start with a readable part, and is a secret all the same.
        return Judgement.DOUBTFUL if _is_random_to_its_end(value, vocabulary) else Judgement.HARMLESS
    return Judgement.REAL if len(value) >= MIN_TOKEN else Judgement.DOUBTFUL


def _password(value: str, vocabulary: Vocabulary) -> Judgement:
    if "[redacted" in value or _NOT_A_VALUE.match(value) or len(set(value)) < 3:
        return Judgement.HARMLESS
    if len(value) >= MIN_TOKEN and " " not in value and _token(value, vocabulary) is Judgement.REAL:
        return Judgement.REAL
    is_stand_in = not vocabulary.stand_ins.isdisjoint(map(str.lower, _WORD.findall(value)))
    is_made_up = _is_made_up(value, vocabulary)
    if is_stand_in or is_made_up:
        return Judgement.HARMLESS if _ONLY_WORDS.fullmatch(value) else Judgement.DOUBTFUL
    if len(value) < MIN_PASSWORD or " " in value:
        return Judgement.DOUBTFUL
    return Judgement.REAL if _MIXED.match(value) or _is_random(value) else Judgement.DOUBTFUL


def is_sample_login(password: str, before: str) -> bool:
    """A word and a number, after a user name that it echoes or that is plainly made up."""
    if not (_WORD_AND_NUMBER.fullmatch(password) and (users := _USER.findall(before))):
        return False
    user, password = users[-1].lower(), password.lower()
    echoes = (password[k : k + _ECHO] in user for k in range(len(password) - _ECHO + 1))
    return bool(_SAMPLE_USER.match(user)) or any(echoes)


def _basic(value: str, vocabulary: Vocabulary) -> Judgement:
    """HTTP's Basic scheme: `user:password` in base64."""
    try:
        user, _, password = base64.b64decode(value + "==").decode("ascii").partition(":")
    except ValueError:
        return _token(value, vocabulary)
    return max(_password(password, vocabulary), _token(user, vocabulary), Judgement.DOUBTFUL)


def _is_made_up(value: str, vocabulary: Vocabulary) -> bool:
    head = value[:_HEAD].lower()
    return bool(vocabulary.finds_made_up(head))


def _is_random(value: str) -> bool:
    """Enough of it is neither words nor numbers, as in a name, a path or a version."""
    runs = _RUN.findall(value[:400])
    odd = sum(len(run) for run in runs if not (run.isdigit() or _is_words(run)))
    return odd >= max(MIN_PASSWORD, min(sum(map(len, runs)) / 3, 24)) or bool(_UUID.search(value))


def _is_words(run: str) -> bool:
    if not (found := _NUMBERED.fullmatch(run)):
        return False
    words = _WORD.findall(found[1])
    are_long = len(words) <= 2 or len(found[1]) / len(words) >= _MIN_MEAN_WORD
    return are_long and sum(map(str.isupper, words)) <= 1 and not any(map(_UNSPEAKABLE.search, words))


def _is_random_to_its_end(value: str, vocabulary: Vocabulary) -> bool:
    tail = value[-MIN_TOKEN:]
    return len(value) >= 2 * MIN_TOKEN and _is_random(tail) and not _is_made_up(tail, vocabulary)
