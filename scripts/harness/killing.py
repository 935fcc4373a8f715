"""Kills a real process at a random moment, then checks what it left on disk."""

import multiprocessing
import random
import sqlite3
import time
from contextlib import closing, suppress

from companion.clubhouse.clubhouse import Clubhouse
from companion.games import GAMES
from companion.store.database import FILE_NAME, Database
from companion.store.migrations import MIGRATIONS
from scripts.harness.bots import Bot
from scripts.harness.playing import setup_for

_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload([__name__])

_FILLER_ROWS = 20_000
_LATER_MIGRATIONS = tuple(
    (
        f"CREATE TABLE later_{step} (n)",
        f"WITH RECURSIVE up(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM up LIMIT {_FILLER_ROWS})"
        f" INSERT INTO later_{step} SELECT n FROM up",
        f"ALTER TABLE steps ADD later_{step} DEFAULT 0",
    )
    for step in range(5)
)
_TAKING_BACK = tuple(f"ALTER TABLE steps DROP later_{step}" for step in range(5))


def _position(table):
    return len(table.play.entries), repr(table.prompt), repr(table.view.balls)


def _showings(club, seed):
    """Plays a seeded round, on the practice set or from blank charts, with some undoing."""
    rng, game = random.Random(seed), list(GAMES)[seed % len(GAMES)]
    bot = Bot(club, setup_for(club, game, players=4, practice=seed % 2 == 0), rng)
    with closing(bot.table):
        yield _position(bot.table)
        while not bot.table.view.finished:
            if rng.random() < 0.1:
                bot.table.undo(bot.table.token)
            else:
                bot.answer()
            yield _position(bot.table)


def _play(folder, seed, screen):
    for shown in _showings(Clubhouse(folder), seed):
        screen.send(shown)


def _migrate(folder, screen):
    screen.send("starting")
    Database(folder, (*MIGRATIONS, *_LATER_MIGRATIONS))


def _kill(target, arguments, showings, seconds):
    """Kill the process some moments after that many showings, and return all that it showed."""
    receiver, sender = _processes.Pipe(duplex=False)
    process = _processes.Process(target=target, args=(*arguments, sender))
    process.start()
    sender.close()
    shown = [receiver.recv() for _ in range(showings)]
    time.sleep(seconds)
    process.kill()
    process.join()
    with suppress(EOFError), receiver:
        while True:
            shown.append(receiver.recv())
    return shown


def kill_during_play(scratch, seed):
    """It must come back on what it showed last, or on the next if that was committed unseen."""
    rng = random.Random(seed)
    shown = _kill(_play, (scratch / "killed", seed), rng.randint(1, 80), rng.random() * 0.005)
    with Clubhouse(scratch / "twin") as twin, closing(_showings(twin, seed)) as showings:
        twin.database.query("PRAGMA synchronous = OFF")
        unharmed = [position for _, position in zip(range(len(shown) + 1), showings, strict=False)]
    assert unharmed[: len(shown)] == shown
    with Clubhouse(scratch / "killed") as club, closing(club.open_round(1)) as table:
        club.database.check()
        assert _position(table) in unharmed[len(shown) - 1 :]


def kill_during_migration(scratch, seed):
    """Each migration must be wholly done or not begun. Returns how many were done."""
    with Clubhouse(scratch) as club, closing(_showings(club, seed)) as showings:
        before = [next(showings) for _ in range(10)][-1]
    _kill(_migrate, (scratch,), 1, random.Random(seed).random() * 0.5)

    with closing(sqlite3.connect(scratch / FILE_NAME)) as stored:
        [done] = stored.execute(
            "SELECT user_version - ? FROM pragma_user_version", [len(MIGRATIONS)]
        )
    with closing(Database(scratch, (*MIGRATIONS, *_LATER_MIGRATIONS))) as database:
        database.check()
        for step in range(len(_LATER_MIGRATIONS)):
            assert database.query(f"SELECT count(*) FROM later_{step}") == [(_FILLER_ROWS,)]
    with closing(Database(scratch, (*MIGRATIONS, *_LATER_MIGRATIONS, _TAKING_BACK))) as database:
        database.query(f"PRAGMA user_version = {len(MIGRATIONS)}")
    with Clubhouse(scratch) as club, closing(club.open_round(1)) as table:
        assert _position(table) == before
    return done[0]
