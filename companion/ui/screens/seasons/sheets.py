"""The sheets that every kind of competition has: export, rename, and asking before a loss."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from companion.files.seasons.export import KINDS, exported
from companion.files.seasons.report import Report
from companion.scoring.seasons.bracket import Bracket
from companion.scoring.seasons.cup import Cup
from companion.scoring.seasons.standings import Standings
from companion.scoring.tournaments.event import LONGEST_TITLE
from companion.ui.context import Context
from companion.ui.kit import Action, Dialogue, Item, Keyboard, Menu, Stage
from companion.ui.parts.stick import save_file


def offer_export(
    stage: Stage, context: Context, title: str, results: Standings | Bracket | Cup | Report
) -> None:
    stem = "-".join(re.findall(r"\w+", title.casefold())) or "results"

    def save(name: str) -> None:
        save_file(stage, context, name, partial(exported, results, name))

    items = [Item(kind, partial(save, stem + suffix)) for suffix, kind in KINDS.items()]
    stage.open(Menu(f"Export {title}", items))


def ask_name(stage: Stage, accept: Callable[[str], object], name: str = "") -> None:
    stage.open(Keyboard("Name", accept, name, LONGEST_TITLE))


def ask_first(stage: Stage, title: str, message: str, verb: str, then: Action) -> None:
    stage.open(Dialogue(title, message, [Item("Keep it", stage.refresh), Item(verb, then)]))
