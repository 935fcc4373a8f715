"""Data as each release stored it, made by scripts/release_data.py."""

from contextlib import closing
from pathlib import Path

from calibration.misreads import Misreads
from companion.clubhouse.clubhouse import Clubhouse
from companion.games import GAMES
from companion.store.sound import load_sound
from hardware.vision.profile import Profile
from hardware.vision.taught.shelf import Shelf
from scripts.harness.bots import scores

RELEASES = Path(__file__).parent
TAUGHT_DIE = "white-d6"


def what_it_holds(folder):
    """Everything that an owner would miss, as plain values."""
    with Clubhouse(folder) as club:
        board = club.tournaments.current()
        return {
            "rotation": club.settings["rotation"],
            "house rules": club.settings.house_rules("challenge-golf"),
            "die size": Profile.load(folder).die_size,
            "taught faces": sorted(Shelf(folder).get(TAUGHT_DIE).faces),
            "cells": {game: _typed_cells(club.book(game)) for game in GAMES},
            "handicaps": {game: str(club.handicaps.current(game, "Ann")) for game in GAMES},
            "cards": [_strokes(club.card(number)) for number in club.rounds.finished_ids()],
            "open rounds": [_open_round(club, stored.id) for stored in club.rounds.unfinished()],
            "leaders": _leaders(board),
            "tournaments": [
                _leaders(club.tournaments.leaderboard(one.id)) for one in club.tournaments.every()
            ],
            "seasons": [_standings(club.seasons.standings(one.id)) for one in club.seasons.every()],
            "contests": [
                _matches(club.seasons.contests.get(one.id)) for one in club.seasons.contests.every()
            ],
            "honours": len(club.seasons.honours()),
            "unsure cells": {game: _unsure_cells(club, club.book(game)) for game in GAMES},
            "boxes": [game.id for game in club.boxes.games],
            "volume": load_sound(folder).volume,
            "misreads": len(Misreads(folder)),
        }


def _leaders(board):
    return [
        f"{line.position} {line.name} {line.total}" + " simulated" * line.simulated
        for line in board.lines
    ]


def _standings(standings):
    return [f"{line.position} {line.name} {line.points}" for line in standings.lines]


def _matches(contest):
    return [f"{match.versus}: {match.state.name}, {match.winner}" for match in contest.matches]


def _unsure_cells(club, book):
    """Each one's guess, and whether its picture can still be shown."""
    seen = {"/".join(cell): book.photographed(cell) for cell in book.unsure_cells()}
    return {
        name: [one.guess, club.photographs.crop(one, (300, 200)) is not None]
        for name, one in seen.items()
    }


def _typed_cells(book):
    values = ((cell, book.get(cell)) for table in book.tables() for cell in table.cells())
    typed = ((cell, value.text) for cell, value in values if value and value.source == "owner")
    return {"/".join(cell): text for cell, text in typed}


def _strokes(card):
    return [" ".join(str(score.strokes) for score in row) for row in scores(card)]


def _open_round(club, number):
    with closing(club.open_round(number)) as table:
        view = table.view
        return {
            "game": view.setup.game,
            "strokes": _strokes(table.card),
            "asks": view.stuck or view.prompt.key,
            "can redo": view.redo is not None,
        }
