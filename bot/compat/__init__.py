"""Keeps the import paths of earlier releases working.

`paths.MOVED` is the one table of them. The other modules here hold released names whose code was replaced,
each as a thin call to its successor. Only `bot/__init__.py` imports this package, to install the hook.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

from bot.compat.paths import MOVED


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname not in MOVED:
            return None
        spec = PathFinder.find_spec(fullname, path)
        # A folder that holds only stale bytecode is found too, with no origin.
        if spec is None or spec.origin is None:
            is_package = any(name.startswith(f"{fullname}.") for name in MOVED)
            return ModuleSpec(fullname, _Loader(None), is_package=is_package)
        spec.loader = _Loader(spec.loader)
        return spec


class _Loader(Loader):
    """Runs the module if it still exists, and has it look elsewhere for the names that it lacks."""

    def __init__(self, own: Loader | None) -> None:
        self._own = own

    def exec_module(self, module: ModuleType) -> None:
        if self._own:
            self._own.exec_module(module)
        vars(module)["__getattr__"] = partial(_find, module)


def _find(module: ModuleType, name: str) -> object:
    homes = map(import_module, MOVED[module.__name__])
    if name == "__all__":
        return [each for home in (module, *homes) for each in vars(home) if not each.startswith("_")]
    # A submodule is for the import system to find.
    if not name.startswith("__") and f"{module.__name__}.{name}" not in MOVED:
        for home in homes:
            if name in vars(home):
                return vars(home)[name]
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
