"""Garbles a database as a failing card might, and sees what the app then makes of it."""

import random
from contextlib import closing, suppress

from companion.clubhouse.clubhouse import Clubhouse
from companion.games import GAMES
from companion.golf.errors import Damaged
from companion.store.database import FILE_NAME
from scripts.harness.bots import scores
from scripts.harness.playing import play, setup_for

SECTOR = 512
WAYS = ("random sector", "zeroed sector", "one byte", "one bit")
REPORTED, HARMLESS, WRONG = "reported", "harmless", "wrong"


def garbled(content, way, rng):
    content, place = bytearray(content), rng.randrange(len(content))
    if way.endswith("sector"):
        start = place - place % SECTOR
        content[start : start + SECTOR] = (
            rng.randbytes(SECTOR) if way == "random sector" else bytes(SECTOR)
        )
    else:
        content[place] ^= rng.randrange(1, 256) if way == "one byte" else 1 << rng.randrange(8)
    return bytes(content)


def readings(folder):
    """All that an owner could look at, one thing at a time, and then after a new stroke."""
    with Clubhouse(folder) as club:
        club.database.query("PRAGMA synchronous = OFF")
        yield club.players.names(), club.rounds.last_played(), sorted(club.rounds.uids())
        for game in GAMES:
            yield [club.handicaps.book(game, name) for name in club.players.names(game)]
            yield _cells(club.book(game))
        for stored in club.rounds.several(club.rounds.finished_ids()):
            yield stored, scores(club.card(stored.id))
        board = club.tournaments.current()
        yield board and board.lines
        for stored in club.rounds.unfinished():
            with closing(club.open_round(stored.id)) as table:
                view = table.view
                yield stored, scores(table.card), view.stuck, view.prompt, view.balls
        with closing(club.new_round(setup_for(club))) as table:
            yield play(table, "Boomer", 3).balls


def _cells(book):
    return [(cell, book.get(cell)) for table in book.tables() for cell in table.cells()]


def _holding(content, folder):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(content)
    return folder


def true_readings(content, scratch):
    return list(map(repr, readings(_holding(content, scratch / "whole"))))


def outcome(content, truth, seed, scratch):
    """A wrong reading counts even if damage is reported after it. Any other error is raised."""
    content = garbled(content, WAYS[seed % len(WAYS)], random.Random(seed))
    with suppress(Damaged), closing(readings(_holding(content, scratch / str(seed)))) as found:
        for expected in truth:
            if repr(next(found)) != expected:
                return WRONG
        return HARMLESS
    return REPORTED
