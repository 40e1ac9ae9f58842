"""The reader data of several packs, merged into one set of rules."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from pydantic import ValidationError

from bot.documents import Document, Model
from bot.files import MIB, InputError, read_text
from bot.report.packs.manifests import Pack, shipped_packs

_MAX_CHOICES = 16
_reading_with: ContextVar[tuple[Pack, ...] | None] = ContextVar("packs", default=None)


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
        return of(current_packs())

    return rules
