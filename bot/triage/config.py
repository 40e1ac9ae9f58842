"""A repository's `.github/dejabug.yml`."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
)

from bot.documents import AnyCase, Document, OneOrMany, Section
from bot.files import InputError, read_text, too_large
from bot.history.label_topics import label_data
from bot.matching.schema import Signature
from bot.report.model import Hardware
from bot.report.packs.loading import choose_packs
from bot.triage.verdict import Talk

CONFIG_PATH = ".github/dejabug.yml"
MAX_CONFIG = 256 * 1024
MAX_MAPPED = 500

Names = Annotated[tuple[str, ...], OneOrMany]
Clues = Annotated[
    tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)], ...],
    Field(max_length=50),
    OneOrMany,
]
When = Annotated[Literal["auto", "always", "never"], AnyCase]


def _repo_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]+/[A-Za-z0-9_.-]+", name):
        raise ValueError("should be OWNER/NAME")
    return name


def _owner(name: str) -> str:
    if not re.fullmatch(r"@?[A-Za-z0-9][A-Za-z0-9_-]*(/[A-Za-z0-9_-]+)?", name):
        raise ValueError("should be a login or org/team")
    return name.removeprefix("@")


def _pack(name: str) -> str:
    try:
        choose_packs([name])
    except InputError as error:
        raise ValueError(error.cause) from error
    return name


PackName = Annotated[str, AfterValidator(_pack), AnyCase]
RepoName = Annotated[str, AfterValidator(_repo_name)]
Owner = Annotated[str, AfterValidator(_owner)]


class Post(Section):
    """The parts that a comment may have."""

    comment: bool = True
    """False turns comments off and leaves labels on."""
    cause: bool = True
    """The error that caused the rest, and the flags that a working command lacks."""
    advice: bool = True
    """A matching signature's advice."""
    similar: bool = True
    """Earlier issues."""
    folded: bool = True
    """A collapsed list of links that are about as likely useful as not."""
    fixes: bool = True
    """Pull requests that may fix it."""
    workarounds: bool = True
    """The answer from an earlier issue's thread."""
    asks: bool = True
    """Requests for a missing traceback, environment or command."""
    versions: bool = True
    """A note when the version is several releases old, or differs from the dump."""
    secrets: bool = True
    """A warning when a real token or key is pasted."""
    follow_up: bool = True
    """One more comment when a fix for a shown issue is merged later."""


class Evidence(Section):
    """What in a report earns one label. Any one clue is enough. Clues are whole words, in any letter case."""

    topics: Clues = ()
    """Shipped topics, such as `rocm`, whose clues count."""
    words: Clues = ()
    """In the title, or as the answer to a form's question."""
    errors: Clues = ()
    """In the root cause."""
    paths: Clues = ()
    """Folders or files of the project's own frames in the root cause, such as `core/scheduler`."""
    flags: Clues = ()
    """Flags or variables of the command, such as `--enable-lora` or `--backend=ray`."""
    models: Clues = ()
    """In the name of the model that was launched."""
    hardware: Annotated[tuple[Annotated[Hardware, AnyCase], ...], OneOrMany] = ()
    """The make of the accelerator."""

    @field_validator("topics")
    @classmethod
    def _are_shipped(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        known = label_data().topics
        if unknown := [name for name in names if name.lower() not in known]:
            raise ValueError(f"there is no topic named {unknown[0]!r} (there are {', '.join(sorted(known))})")
        return tuple(name.lower() for name in names)


def _switch_or_mapping(value: object, handler: ValidatorFunctionWrapHandler) -> object:
    """A plain union would report each mistake twice, once for each of its sides."""
    return _BY_LABEL.validate_python(value) if isinstance(value, dict) else _SWITCH.validate_python(value)


_ByLabel = Annotated[dict[str, Evidence], Field(max_length=MAX_MAPPED)]
_BY_LABEL, _SWITCH = TypeAdapter(_ByLabel), TypeAdapter(bool)


class Labels(Section):
    enabled: bool = True
    """False turns labels off and leaves comments on."""
    aliases: dict[str, Names] = Field(default_factory=dict)
    """dejabug's name for a label, and the repository's own names for it."""
    kind: When = "auto"
    """Whether to label the kind (bug, feature and so on). `auto` follows the repository's habit."""
    signatures: When = "auto"
    """Whether to add a matching signature's labels. `auto` follows the repository's habit."""
    learn: bool = True
    """Learn topic labels from the repository's history."""
    create: bool = False
    """Create a kind or signature label that the repository lacks."""
    never: Names = ()
    """Labels never to add."""
    duplicate: str | None = None
    """A label to add when a maintainer says `/triage same`."""
    evidence: Annotated[bool | _ByLabel, WrapValidator(_switch_or_mapping)] = True
    """Add topic labels by what the report shows. A mapping gives the clues for the labels that it names."""


class Skip(Section):
    authors: Names = ()
    """Issues by these logins are triaged only on command."""
    labels: Names = ()
    """Issues with one of these labels are triaged only on command."""
    signatures: Names = ()
    """Ids of signatures to turn off."""


class Config(Section):
    """dejabug's settings for one repository. Every key is optional."""

    mode: Annotated[Literal["act", "observe"], AnyCase] = "act"
    """`observe` decides and logs, and writes nothing."""
    talk: Annotated[Talk, AnyCase] = "normal"
    """How sure dejabug must be before it shows an issue or a fix."""
    post: Post = Post()
    labels: Labels = Labels()
    skip: Skip = Skip()
    signatures: tuple[Signature, ...] = Field((), max_length=200)
    """The repository's own signatures. One with a shipped id replaces that signature."""
    related: Annotated[tuple[RepoName, ...], Field(max_length=5), OneOrMany] = ()
    """Public repositories to search too, as `owner/name`."""
    owners: dict[str, Annotated[tuple[Owner, ...], OneOrMany]] = Field(default_factory=dict)
    """Who to mention for a label: logins or `org/team`."""
    backlinks: bool = False
    """Link so that GitHub notes each mention on the earlier issue."""
    review: bool | None = None
    """Whether the operator's language model may grade links. Unset, it may in a public repository only."""
    attachments: bool = True
    """Read the log files that a reporter attaches."""
    packs: Annotated[tuple[PackName, ...], OneOrMany] | None = None
    """The packs to use besides the core. Unset, each pack recognises its own projects."""


def parse_config(text: str, source: str = CONFIG_PATH) -> Config:
    """Raises InputError, naming the line and key of each problem."""
    if len(text) > MAX_CONFIG:
        raise too_large(source, MAX_CONFIG)
    return Document(text, source).validate(Config)


def read_config(path: Path) -> Config:
    return parse_config(read_text(path, MAX_CONFIG), str(path))
