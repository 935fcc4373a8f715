"""The owner's settings and house rules, kept as JSON."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from companion.charts.names import loosely
from companion.golf.dice import ROLES
from companion.golf.errors import CompanionError, Damaged, TooNew
from companion.store.atomic import write_atomically
from companion.store.options import SETTINGS, SettingValue
from companion.store.swap import finish_interrupted_swap

if TYPE_CHECKING:
    from companion.games.game import HouseRule

Choice = TypeVar("Choice")

FILE_NAME = "settings.json"
VERSION = 1
LARGEST_FILE = 100_000


class _Version(msgspec.Struct):
    version: int = VERSION


class _Saved(_Version, forbid_unknown_fields=True):
    settings: dict[str, SettingValue] = msgspec.field(default_factory=dict)
    house_rules: dict[str, dict[str, str]] = msgspec.field(default_factory=dict)


class Settings:
    def __init__(self, folder: Path) -> None:
        finish_interrupted_swap(folder)
        self.path = folder / FILE_NAME
        self._saved = _load(self.path) if self.path.exists() else _Saved()

    def __getitem__(self, key: str) -> SettingValue:
        return self._saved.settings.get(key, SETTINGS[key].default)

    @property
    def roles(self) -> dict[str, str]:
        """The colour of the die that plays each role."""
        return {role: str(self[f"{role}_die"]) for role in ROLES}

    def set(self, key: str, value: SettingValue) -> None:
        """A pin or a colour that another setting holds is swapped, so that no two share one."""
        _check(key, value)
        changed = {key: value}
        for other in _rivals(key):
            if value is not None and self[other] == value:
                changed[other] = self[key]
        self._save(msgspec.structs.replace(self._saved, settings=self._saved.settings | changed))

    def house_rules(self, game: str) -> dict[str, str]:
        """Without any that is set to what is not one of its choices."""
        chosen = self._saved.house_rules.get(game, {})
        return {key: value for key, value in chosen.items() if not _no_choice(game, key, value)}

    def doubts(self) -> list[str]:
        """A sentence for each house rule in the file that has no effect."""
        return [
            f"{FILE_NAME}: {doubt}"
            for game, chosen in self._saved.house_rules.items()
            for key, value in chosen.items()
            if (doubt := _no_rule(game, key) or _no_choice(game, key, value))
        ]

    def set_house_rule(self, game: str, key: str, value: str) -> None:
        rules = dict(self._saved.house_rules)
        rules[game] = rules.get(game, {}) | {key: value}
        self._save(msgspec.structs.replace(self._saved, house_rules=rules))

    def _save(self, saved: _Saved) -> None:
        write_atomically(self.path, msgspec.json.format(msgspec.json.encode(saved)) + b"\n")
        self._saved = saved


def _rivals(key: str) -> list[str]:
    pins = [other for other in SETTINGS if other.startswith("pin_")]
    colours = [f"{role}_die" for role in ROLES]
    return [other for group in (pins, colours) if key in group for other in group if other != key]


def _check(key: str, value: SettingValue) -> None:
    if key not in SETTINGS:
        raise CompanionError(f"There is no setting “{key}”.")
    if value not in SETTINGS[key].choices:
        raise CompanionError(f"The setting “{key}” cannot be {value!r}.")


def _meant(typed: object, labels: Mapping[Choice, str]) -> Choice:
    """Someone who edits the file may write `Throw`, or the words on the screen, for `throw`."""
    for spellings in ({choice: str(choice) for choice in labels}, labels):
        for choice, spelling in spellings.items():
            if loosely(spelling) == loosely(str(typed)):
                return choice
    raise KeyError(typed)


def _setting_meant(key: str, value: SettingValue) -> tuple[str, SettingValue]:
    if key not in SETTINGS or value not in SETTINGS[key].choices:
        with suppress(KeyError):
            key = _meant(key, {each: each for each in SETTINGS})
            value = _meant(value, SETTINGS[key].choices)
    _check(key, value)
    return key, value


def _house_rules_meant(typed: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    """What is no game, rule or choice of this version is kept as it is."""
    meant: dict[str, dict[str, str]] = {}
    for game_id, chosen in typed.items():
        rules = _rules_of(game_id)
        for key, value in chosen.items():
            game, rule = rules.get(loosely(key), (game_id, None))
            meant.setdefault(game, {})[rule.key if rule else key] = (
                _choice_meant(rule, value) if rule else value
            )
    return meant


def _rules_of(name: str) -> dict[str, tuple[str, HouseRule]]:
    from companion.games import GAMES

    games = (
        game for game in GAMES.values() if loosely(name) in map(loosely, (game.id, game.title))
    )
    return {loosely(rule.key): (game.id, rule) for game in games for rule in game.house_rules}


def _choice_meant(rule: HouseRule, value: str) -> str:
    with suppress(KeyError):
        return _meant(value, {option.value: option.label for option in rule.choices})
    return value


def _no_rule(game: str, key: str) -> str | None:
    rules = _rules_of(game)
    if loosely(key) in rules:
        return None
    known = ", ".join(rule.key for _, rule in rules.values())
    ignored = f"“{game[:40]}” has no house rule “{key[:40]}”, so that is ignored."
    return f"{ignored} Its rules are {known}." if known else ignored


def _no_choice(game: str, key: str, value: str) -> str | None:
    _, rule = _rules_of(game).get(loosely(key), (game, None))
    choices = [option.value for option in rule.choices] if rule else [value]
    if value in choices:
        return None
    return (
        f"The house rule “{key}” cannot be “{value[:40]}”, so it is played as “{choices[0]}”."
        f" Its choices are {', '.join(choices)}."
    )


def _load(path: Path) -> _Saved:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise CompanionError(f"It is over {LARGEST_FILE:,} bytes.")
        content = path.read_bytes()
        # Windows editors add a byte order mark, and some save UTF-16.
        text = content.decode(json.detect_encoding(content))
        if msgspec.json.decode(text, type=_Version).version <= VERSION:
            saved = msgspec.json.decode(text, type=_Saved)
            saved.settings = dict(_setting_meant(*each) for each in saved.settings.items())
            saved.house_rules = _house_rules_meant(saved.house_rules)
            return saved
    except (OSError, ValueError, CompanionError) as error:
        raise Damaged(f"Cannot read {path}: {str(error).rstrip('.')}.", path) from error
    raise TooNew(f"{path} comes from a newer Golf Companion. Upgrade to open it.")
