"""The signatures in force: those that ship, and a repository's own."""

import functools
import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bot.documents import Document, Section
from bot.files import MIB, read_text
from bot.matching.schema import Patterns, Signature, SignatureFile
from bot.matching.search import Prefilter
from bot.shipped import SIGNATURES

MAX_FILE = 1 * MIB


class Field(Section):
    """The field that the shipped signatures are written for."""

    terms: Patterns
    """One of these puts a report in the field."""
    libraries: Patterns
    """One of these is enough for every signature that is not a symptom."""


class Shipped:
    """Trusted signatures, indexed so that a report is tried only on the few that could match it."""

    def __init__(self, signatures: Sequence[Signature], field: Field) -> None:
        self.signatures = tuple(signatures)
        self.field = field
        self.prefilter = Prefilter(
            [*field.terms, *field.libraries, *(p for s in signatures for p in (*s.match, *s.when.mentions))]
        )
        self._users: dict[str, list[int]] = defaultdict(list)
        for position, signature in enumerate(signatures):
            for pattern in signature.match:
                self._users[pattern].append(position)

    def using(self, patterns: Iterable[str]) -> list[Signature]:
        """The signatures that match on any of these patterns, in order."""
        positions = {position for pattern in patterns for position in self._users.get(pattern, ())}
        return [self.signatures[position] for position in sorted(positions)]

    @functools.cached_property
    def digest(self) -> str:
        return _digest(part.model_dump_json() for part in (self.field, *self.signatures))


@dataclass(frozen=True)
class Catalogue:
    shipped: Shipped
    own: tuple[Signature, ...] = ()
    hidden: frozenset[str] = frozenset()
    """Ids of shipped signatures that are replaced or turned off."""

    def __iter__(self) -> Iterator[Signature]:
        yield from self.own
        yield from (signature for signature in self.shipped.signatures if signature.id not in self.hidden)

    def adapted(self, own: Sequence[Signature], disabled: Collection[str]) -> "Catalogue":
        """With a repository's own signatures, which replace those of the same id, less the `disabled`."""
        off = {name.strip().lower() for name in disabled}
        by_id = {signature.id: signature for signature in (*self.own, *own)}
        kept = tuple(signature for signature in by_id.values() if signature.id not in off)
        return replace(self, own=kept, hidden=self.hidden.union(off, by_id))

    @functools.cached_property
    def version(self) -> str:
        """A hash of the content: matches made under another version are out of date."""
        own = (ascii(signature.model_dump()) for signature in self.own)
        return _digest([self.shipped.digest, *sorted(self.hidden), *own])


def shipped_files() -> list[Path]:
    return sorted(SIGNATURES.glob("*.yaml"))


def read_document(path: Path) -> Document:
    return Document(read_text(path, MAX_FILE), str(path))


@functools.cache
def shipped_catalogue() -> Catalogue:
    files = [read_document(path).validate(SignatureFile) for path in shipped_files()]
    field = read_document(SIGNATURES / "matching" / "field.yaml").validate(Field)
    return Catalogue(Shipped([signature for file in files for signature in file.signatures], field))


def _digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]
