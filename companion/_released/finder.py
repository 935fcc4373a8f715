"""Imports modules by their old paths, and gives today's modules their old names."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from companion._released.table import ARGUMENTS, ATTRIBUTES, MODULES, NAMES

_WITH_OLD_MEMBERS = {path.partition(":")[0] for path in (*ARGUMENTS, *ATTRIBUTES)}
_CONCERNED = {*MODULES, *NAMES, *_WITH_OLD_MEMBERS}


class ReleasedNames:
    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _CONCERNED:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    """Stands in front of a module's own loader. A module that has moved has none."""

    def __init__(self, own: Any) -> None:
        self._own = own

    def __getattr__(self, name: str) -> Any:
        return getattr(self._own, name)

    def create_module(self, _spec: ModuleSpec) -> None:
        """Python's usual module will do."""

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if not self._own:
            sys.modules[name] = _with_old_names(name, import_module(MODULES[name]))
            return
        self._own.exec_module(module)
        if name in MODULES:
            vars(module)["__getattr__"] = partial(_from_successor, module)
        else:
            _with_old_names(name, module)
        if name in _WITH_OLD_MEMBERS:
            from companion._released.members import restore_members

            restore_members(module)


def _with_old_names(old_module: str, module: ModuleType) -> ModuleType:
    for old, new in NAMES.get(old_module, {}).items():
        setattr(module, old, resolve_name(new) if ":" in new else getattr(module, new))
    return module


def _from_successor(package: ModuleType, name: str) -> object:
    """For a module that has become a package, which must not load its successor unasked."""
    old_module = package.__name__
    is_submodule = PathFinder.find_spec(f"{old_module}.{name}", package.__path__) is not None
    if is_submodule or (name.startswith("__") and name != "__all__"):
        raise AttributeError(f"module {old_module!r} has no attribute {name!r}")
    successor = _with_old_names(old_module, import_module(MODULES[old_module]))
    if name == "__all__":
        return [public for public in vars(successor) if not public.startswith("_")]
    return getattr(successor, name)
