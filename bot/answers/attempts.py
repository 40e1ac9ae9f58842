"""Whether a reporter has already tried what an answer advises."""

import re

from bot.answers.sentences import read_sentences
from bot.answers.settings import plain, settings_in
from bot.history.words import stems_of, tokens_of

_MIN_SHARED = 2

_TRIED = re.compile(
    r"\b(?:tried|already|to no avail|no luck|even (?:with|after))\b|(?:\bnot|n['’]t) (?:help|fix|solve)", re.I
)


def was_tried(advice: str, report: str, *, is_whole: bool = True) -> bool:
    """If `report` is all that they wrote, dropping a setting that it lacks counts as tried."""
    if settings := settings_in(advice):
        return all(
            is_whole and not _holds(report, each) if removes else _holds(report, each)
            for each, removes in settings
        )
    advised = _stems(advice)
    attempts = (_stems(each.text) for each in read_sentences(report).sentences if _TRIED.search(each.text))
    return any(
        len(words & advised) >= max(_MIN_SHARED, min(len(words), len(advised)) / 2) for words in attempts
    )


def _holds(report: str, setting: str) -> bool:
    """Its parts may stand anywhere, and `--size 2` is `--size=2`."""
    text = _spaced(report)
    parts = re.split(r" (?=--|\w+=)", setting)
    return all(re.search(rf"(?<![\w-]){re.escape(_spaced(part))}(?![\w-]|\.\d)", text) for part in parts)


def _spaced(text: str) -> str:
    return re.sub(r"[\s=:\"'`]+", " ", plain(text)).strip()


def _stems(text: str) -> set[str]:
    return set(stems_of(tokens_of(_TRIED.sub(" ", text))))
