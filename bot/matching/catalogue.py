"""The signatures in force: those that ship, and a repository's own."""

import functools
import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bot.documents import Document
from bot.files import MIB, InputError, read_text
from bot.matching.advice import signs_of_trying
from bot.matching.schema import Signature, SignatureFile
from bot.matching.search import Prefilter, linear
from bot.report.packs.loading import Pack, choose_packs, shipped_packs

MAX_FILE = 1 * MIB


class Shipped:
    """Trusted signatures, indexed so that a report is tried only on the few that could match it."""

    def __init__(self, signatures: Sequence[Signature], packs: Mapping[str, Pack]) -> None:
        """`packs` gives a signature's pack by its id."""
        self.signatures = tuple(signatures)
        self._packs = packs
        self.prefilter = Prefilter(pattern for each in signatures for pattern in each.match)
        # A pattern that RE2 refuses is an error now, and not at the first report that needs it.
        for pattern in (pattern for each in signatures for pattern in _conditions(each)):
            linear(pattern)
        self._users: dict[str, list[int]] = defaultdict(list)
        for position, signature in enumerate(signatures):
            for pattern in signature.match:
                self._users[pattern].append(position)

    def pack_of(self, signature: Signature) -> Pack:
        return self._packs[signature.id]

    def using(self, patterns: Iterable[str]) -> list[Signature]:
        """The signatures that match on any of these patterns, in order."""
        positions = {position for pattern in patterns for position in self._users.get(pattern, ())}
        return [self.signatures[position] for position in sorted(positions)]

    @functools.cached_property
    def digest(self) -> str:
        parts = (part for each in self.signatures for part in (self.pack_of(each).manifest, each))
        return _digest(part.model_dump_json() for part in parts)


@dataclass(frozen=True)
class Catalogue:
    shipped: Shipped
    own: tuple[Signature, ...] = ()
    hidden: frozenset[str] = frozenset()
    """Ids of shipped signatures that are replaced or turned off."""
    chosen: tuple[str, ...] | None = None
    """The packs that a config has chosen, by name. These need not recognise a report."""

    def __iter__(self) -> Iterator[Signature]:
        yield from self.own
        yield from (signature for signature in self.shipped.signatures if signature.id not in self.hidden)

    def adapted(self, own: Sequence[Signature], disabled: Collection[str]) -> "Catalogue":
        """With a repository's own signatures, which replace those of the same id, less the `disabled`."""
        off = {name.strip().lower() for name in disabled}
        by_id = {signature.id: signature for signature in (*self.own, *own)}
        kept = tuple(signature for signature in by_id.values() if signature.id not in off)
        return replace(self, own=kept, hidden=self.hidden.union(off, by_id))

    def choosing(self, packs: Iterable[str] | None) -> "Catalogue":
        """With only the named packs and those that are always in force. None leaves the choice to them."""
        if packs is None:
            return self
        names = tuple(pack.name for pack in choose_packs(packs))
        others = (each.id for each in self.shipped.signatures if self.shipped.pack_of(each).name not in names)
        return replace(self, hidden=self.hidden.union(others), chosen=names)

    @functools.cached_property
    def version(self) -> str:
        """A hash of the content: matches made under another version are out of date."""
        own = (ascii(signature.model_dump()) for signature in self.own)
        return _digest([self.shipped.digest, *sorted(self.hidden), *(self.chosen or ()), *own])


def shipped_files() -> list[Path]:
    return [path for pack in shipped_packs() for path in pack.signature_files]


def read_document(path: Path) -> Document:
    return Document(read_text(path, MAX_FILE), str(path))


@functools.cache
def shipped_catalogue() -> Catalogue:
    return catalogue_of(shipped_packs())


def catalogue_of(packs: Iterable[Pack]) -> Catalogue:
    """Among equals, a signature of a special pack leads one of a pack that is always in force."""
    signatures: list[Signature] = []
    homes: dict[str, Pack] = {}
    for pack in sorted(packs, key=lambda pack: pack.manifest.always):
        for path in pack.signature_files:
            for signature in read_document(path).validate(SignatureFile).signatures:
                if signature.id in homes:
                    raise InputError(
                        path, f"{signature.id}: the pack {homes[signature.id].name} has this id too"
                    )
                signatures.append(signature)
                homes[signature.id] = pack
    try:
        return Catalogue(Shipped(signatures, homes))
    except ValueError as error:
        raise InputError("packs", str(error)) from error


def _conditions(signature: Signature) -> Iterator[str]:
    """The patterns, besides `match`, that are tried on long texts."""
    yield from signature.when.mentions
    for project in (None, *signature.advice_for):
        yield from (*signs_of_trying(signature, project), *signature.advice_to(project).not_for)


def _digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]
