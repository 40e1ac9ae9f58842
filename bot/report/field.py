"""Loading what the reader knows of a field from `signatures/reader/`."""

import re
from functools import cached_property
from typing import Annotated

from bot.documents import Document, Model, OneOrMany, Section
from bot.files import MIB, read_text
from bot.shipped import SIGNATURES

FOLDER = SIGNATURES / "reader"

Words = Annotated[tuple[str, ...], OneOrMany]


class Rule(Section):
    """A pattern behind a cheap gate. It is compiled when the gate first opens."""

    needs: Words
    """Lower-case text, one piece of which every match holds."""
    pattern: str

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern, re.MULTILINE)

    def may_match(self, lower: str) -> bool:
        return any(map(lower.__contains__, self.needs))


def load(name: str, model: type[Model]) -> Model:
    path = FOLDER / f"{name}.yaml"
    return Document(read_text(path, MIB), str(path)).validate(model)
