"""Finding and choosing packs, the folders under `signatures/`, and merging their reader data into rules."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import ValidationError

from bot.documents import Document, Model, OneOrMany, Section
from bot.files import MIB, InputError, read_text

_PACKAGE = Path(__file__).parents[2]
# The wheel carries signatures/ inside the package; a checkout keeps it beside the package.
SIGNATURES = _PACKAGE / "signatures" if (_PACKAGE / "signatures").is_dir() else _PACKAGE.parent / "signatures"
MANIFEST = "pack.yaml"

Fit = Literal["project", "library"]
"""A report is about one of a pack's projects, or only uses one of the libraries that they use."""

_MAX_CHOICES = 16


class Manifest(Section):
    description: str
    always: bool = False
    """In force for every report, whatever a config chooses."""
    terms: Annotated[tuple[str, ...], OneOrMany] = ()
    """Lower-case patterns. One of them in a report or its repository's name puts the pack in force."""
    libraries: Annotated[tuple[str, ...], OneOrMany] = ()
    """Weaker patterns: enough for a signature on an error, but not for a symptom such as a hang."""


@dataclass(frozen=True, eq=False)
class Pack:
    """What dejabug knows about one field."""

    folder: Path
    manifest: Manifest

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def signature_files(self) -> list[Path]:
        return sorted(path for path in self.folder.glob("*.yaml") if path.name != MANIFEST)

    def reader_file(self, name: str) -> Path:
        return self.folder / "reader" / f"{name}.yaml"

    def fit(self, repo: str | None, *texts: str) -> Fit | None:
        """How far the pack recognises a report, by its repository's name and its texts."""
        if self.manifest.always:
            return "project"
        for fit, pattern in self._patterns.items():
            if any(pattern.search(text.lower()) for text in (repo or "", *texts)):
                return fit
        return None

    @cached_property
    def _patterns(self) -> dict[Fit, re.Pattern[str]]:
        listed: dict[Fit, tuple[str, ...]] = {
            "project": self.manifest.terms,
            "library": self.manifest.libraries,
        }
        return {
            fit: re.compile("|".join(each), re.ASCII | re.MULTILINE) for fit, each in listed.items() if each
        }


def find_packs(folder: Path) -> tuple[Pack, ...]:
    """Each subfolder that has a manifest, by name, those that are always in force first."""
    packs = [
        Pack(path.parent, Document(read_text(path, MIB), str(path)).validate(Manifest))
        for path in folder.glob(f"*/{MANIFEST}")
    ]
    return tuple(sorted(packs, key=lambda pack: (not pack.manifest.always, pack.name)))


@cache
def shipped_packs() -> tuple[Pack, ...]:
    return find_packs(SIGNATURES)


def choose_packs(names: Iterable[str] | None = None) -> tuple[Pack, ...]:
    """The packs that a config's `packs` allows: all without the key, else those named and the core."""
    packs = shipped_packs()
    if names is None:
        return packs
    wanted = {name.strip().lower() for name in names}
    if unknown := sorted(wanted - {pack.name for pack in packs}):
        known = ", ".join(pack.name for pack in packs)
        raise InputError("packs", f"there is no pack named {unknown[0]!r} (there are {known})")
    return tuple(pack for pack in packs if pack.manifest.always or pack.name in wanted)


def packs_in_force(repo: str | None, *texts: str, chosen: Iterable[str] | None = None) -> dict[Pack, Fit]:
    """The packs that apply to a report. One that a config has chosen needs no recognising."""
    if chosen is not None:
        return dict.fromkeys(choose_packs(chosen), "project")
    return {pack: fit for pack in shipped_packs() if (fit := pack.fit(repo, *texts))}


def load(name: str, model: type[Model], packs: Sequence[Pack] | None = None) -> Model:
    """`reader/NAME.yaml` of each pack that has one, as one document. The default is every shipped pack."""
    paths = [pack.reader_file(name) for pack in (shipped_packs() if packs is None else packs)]
    paths = [path for path in paths if path.is_file()]
    documents = (Document(read_text(path, MIB), str(path)).data or {} for path in paths)
    merged: object = {}
    for document in documents:
        merged = _merged(merged, document)
    try:
        return model.model_validate(merged)
    except ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(map(str, problem["loc"]))
        raise InputError(" + ".join(map(str, paths)) or name, f"{key}: {problem['msg']}") from error


def _merged(general: object, special: object) -> object:
    """Mappings are merged by key. Other values add up to a list, in which the later pack's come first."""
    if isinstance(general, dict) and isinstance(special, dict):
        shared = {key: _merged(general[key], special[key]) for key in general.keys() & special.keys()}
        return general | special | shared
    if general == special:
        return general
    return [item for part in (special, general) for item in (part if isinstance(part, list) else [part])]


_reading_with: ContextVar[tuple[Pack, ...] | None] = ContextVar("packs", default=None)


@contextmanager
def reading_with(packs: tuple[Pack, ...]) -> Iterator[None]:
    """Has every step of the reader, in this thread or task, take its rules from these packs."""
    token = _reading_with.set(packs)
    try:
        yield
    finally:
        _reading_with.reset(token)


def current_packs() -> tuple[Pack, ...]:
    return _reading_with.get() or shipped_packs()


def rules_from(name: str, model: type[Model]) -> Callable[[], Model]:
    """A function that gives the rules of the packs being read with. Each choice of packs is loaded once."""

    @lru_cache(maxsize=_MAX_CHOICES)
    def of(packs: tuple[Pack, ...]) -> Model:
        return load(name, model, packs)

    def rules() -> Model:
        return of(_reading_with.get() or shipped_packs())

    return rules
