"""What the reader makes of an issue. Every string here has had recognised secrets masked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["bug", "feature", "question", "install", "performance", "docs"]
Hardware = Literal["nvidia", "amd", "ascend", "intel", "tpu", "apple", "cpu"]

# One run prints a number where another prints an address or an id.
_NUMBER_OR_ID = re.compile(r"<(?:id|address)>")


@dataclass(frozen=True, slots=True)
class Frame:
    file: str
    """The path from its package on, without the machine's part: `sglang/srt/managers/scheduler.py`."""
    function: str
    own: bool = False
    """In the project's code rather than in a library or the runtime."""


@dataclass(frozen=True, slots=True)
class Error:
    """One distinct error. Its copies from other ranks are counted, not listed."""

    text: str
    """One message as the reporter would recognise it, with no prefix, of at most 400 characters."""
    type: str
    """The exception's class, or the sort of failure for one that is no exception."""
    template: str
    """The message with typed placeholders for what varies between runs."""
    fingerprint: str
    """The same across machines and versions, and different between bugs."""
    frames: tuple[Frame, ...] = ()
    """Innermost first."""
    consequence: bool = False
    """Of a sort that usually follows from another error."""
    generic: bool = False
    """Says too little to tell one bug from another without its frames."""
    count: int = 1
    tentative: bool = False
    """Only a word of failure marks the line: it is no exception, assertion or other known form."""

    @property
    def failure(self) -> str:
        """Two reports show the same failure if their root causes have this in common, and are telling.

        It leaves out the frames, since code moves between releases and many reports paste one line.
        """
        return f"{self.type}: {_NUMBER_OR_ID.sub('<num>', self.template)}"

    @property
    def is_telling(self) -> bool:
        """Its message alone names a failure, so unlike bugs seldom share it."""
        return not (self.generic or self.consequence or self.tentative)


@dataclass(frozen=True, slots=True)
class Environment:
    project: str | None = None
    """The package that `version` belongs to: the repository's own, or else the engine launched."""
    version: str | None = None
    stated_version: str | None = None
    """The version that the reporter's own words name, only when a dump or log shows another."""
    gpu: str | None = None
    gpu_count: int | None = None
    hardware: Hardware | None = None
    packages: Mapping[str, str] = field(default_factory=dict)
    """Versions by lower-case, hyphenated name."""
    has_dump: bool = False


@dataclass(frozen=True, slots=True)
class Command:
    """How the engine was launched."""

    program: str
    model: str | None = None
    flags: Mapping[str, str | bool] = field(default_factory=dict)
    """By canonical long name. A switch is True."""
    variables: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    kind: Kind
    kind_is_certain: bool = False
    """The title's tag, the template, a traceback or an error that the title bears out settles the kind."""
    sections: Mapping[str, str] = field(default_factory=dict)
    """Text by template heading."""
    prose: str = ""
    """The reporter's own words: no logs, code, dumps or template boilerplate."""
    log: str = ""
    """Pasted output, without prefixes, debris, repeated lines or the environment dump."""
    code: str = ""
    """Pasted commands and source."""
    errors: tuple[Error, ...] = ()
    """In order of appearance, the root cause among them."""
    root_cause: Error | None = None
    environment: Environment = field(default_factory=Environment)
    command: Command | None = None
    """The failing command, where there are several."""
    models: tuple[str, ...] = ()
    """Names of the models in the command, title, prose or log, the launched one first."""
    suspects: tuple[str, ...] = ()
    """Flags and environment variables that differ between a failing and a working command."""
    cited: frozenset[tuple[str | None, int]] = frozenset()
    """Issues and pull requests that the reporter names, as (lower-case owner/name or None, number)."""
    secrets: tuple[str, ...] = ()
    """The sorts of real credentials pasted, such as "Hugging Face token". Never the values."""
    has_traceback: bool = False
    has_attachment: bool = False
    """A screenshot, uploaded file or linked paste, which may hold anything we would ask for."""
    has_screenshot: bool = False
    """An image or a video."""
    has_file: bool = False
    """An uploaded file or a linked paste."""
    form_is_empty: bool = False
    """The body is an issue form in which the reporter wrote and attached nothing."""
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By form heading: a dropdown's values, the ticked boxes, or a typed answer as short as those."""
