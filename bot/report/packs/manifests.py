"""Packs: folders under `signatures/` that each hold what dejabug knows about one field."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal

from bot.documents import Document, OneOrMany, Section
from bot.files import MIB, InputError, read_text
from bot.shipped import SIGNATURES

MANIFEST = "pack.yaml"

Fit = Literal["project", "library"]
"""A report is about one of a pack's projects, or only uses one of the libraries that they use."""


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
