"""The owner's boxes on Home, each saying how ready it is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from companion.clubhouse.readiness import Part, Readiness
from companion.games.game import Game
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, stacked_height, theme

_MOST_IN_FULL = 2
_IN_FULL, _IN_BRIEF = 106, 54


def readiness_in(context: Context) -> Readiness:
    return Readiness(context.club, has_camera=context.camera.tray is not None)


def shelf(games: Sequence[Game], readiness: Readiness, open_box: Callable[[Game], None]) -> Element:
    in_full = len(games) <= _MOST_IN_FULL
    boxes = [
        Button(
            game.title,
            partial(open_box, game),
            theme.QUIET,
            note=_in_full(readiness.of(game)) if in_full else _in_brief(readiness.of(game)),
            value="" if in_full else "›",
            name=f"Box: {game.title}",
            align="left",
        )
        for game in games
    ]
    return Column(boxes, span=stacked_height(len(games), _IN_FULL if in_full else _IN_BRIEF))


def _in_full(parts: Sequence[Part]) -> str:
    return "\n".join(map(str, parts))


def _in_brief(parts: Sequence[Part]) -> str:
    wanting = [part.name.lower() for part in parts if not part.is_ready]
    return f"To do: {', '.join(wanting)}" if wanting else "All ready"
