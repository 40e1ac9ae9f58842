"""Topics: what a label may be about, and the clues in a report that point to it. Packs list them."""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator, Field

from bot.documents import OneOrMany, Section
from bot.report.model import Hardware, Kind
from bot.report.packs.loading import Pack, load
from bot.report.packs.patterns import Words


def _whole_words(value: object) -> object:
    """Only an ASCII letter or digit continues a word, so `lora` is found in `lora_pool` and in Chinese."""
    pattern = "|".join(map(str, value)) if isinstance(value, list) else value
    return re.compile(rf"(?<![a-z0-9])(?:{pattern})(?![a-z0-9])", re.ASCII | re.IGNORECASE)


_Pattern = Annotated[re.Pattern[str], BeforeValidator(_whole_words)]


class Clues(Section):
    words: _Pattern | None = None
    errors: _Pattern | None = None
    paths: _Pattern | None = None
    flags: _Pattern | None = None
    models: _Pattern | None = None
    gpu: _Pattern | None = None
    hardware: Annotated[tuple[Hardware, ...], OneOrMany] = ()


class Topic(Clues):
    """Any one of its own clues is evidence."""

    names: Words = ()
    """What else repositories call it, the likeliest first."""
    hints: Clues = Clues()
    """Weaker clues, of which it takes two. Words in the prose are one, and `models` must be among them."""


class LabelData(Section):
    kinds: dict[Kind, Words]
    subject_headings: _Pattern | None = None
    vague: frozenset[str] = frozenset()
    topics: dict[str, Topic] = Field(default_factory=dict)


@lru_cache(maxsize=16)
def label_data(packs: tuple[Pack, ...] | None = None) -> LabelData:
    """Of every shipped pack, unless some are given."""
    return load("labels", LabelData, packs)
