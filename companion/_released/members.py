"""Gives today's classes and functions their old attributes and arguments."""

import inspect
from collections.abc import Callable, Mapping
from functools import reduce, wraps
from operator import attrgetter
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from companion._released.table import ARGUMENTS, ATTRIBUTES, WORDS


def restore_members(module: ModuleType) -> None:
    here = f"{module.__name__}:"
    for path, attributes in ATTRIBUTES.items():
        if path.startswith(here):
            owner = getattr(module, path.removeprefix(here))
            for old, new in attributes.items():
                is_method = inspect.isfunction(getattr(owner, new, None))
                setattr(owner, old, getattr(owner, new) if is_method else property(attrgetter(new)))
    for path, renamed in ARGUMENTS.items():
        if path.startswith(here):
            *owners, name = path.removeprefix(here).split(".")
            owner = reduce(getattr, owners, module)
            setattr(owner, name, _taking_old_arguments(getattr(owner, name), renamed))


def _taking_old_arguments(
    function: Callable[..., Any], renamed: Mapping[str, str]
) -> Callable[..., Any]:
    signature = inspect.signature(function)
    names = list(signature.parameters)

    @wraps(function)
    def call(*by_place: Any, **by_name: Any) -> Any:
        placed = list(by_place)
        for old, new in renamed.items():
            if old in by_name:
                by_name[new] = _meaning(old, by_name.pop(old))
            elif (place := names.index(new)) < len(placed):
                placed[place] = _meaning(old, placed[place])
        return function(*placed, **by_name)

    old_names = {new: old for old, new in renamed.items()}
    as_released = [
        one.replace(name=old_names.get(one.name, one.name)) for one in signature.parameters.values()
    ]
    vars(call)["__signature__"] = signature.replace(parameters=as_released)
    return call


def _meaning(argument: str, value: object) -> object:
    is_word = argument in WORDS and isinstance(value, str)
    return resolve_name(WORDS[argument])[value] if is_word else value
