"""The database's schema, as the steps that build it. Add a step; never change a released one."""

Migration = tuple[str, ...]

_ROUNDS_AND_CHARTS: Migration = (
    """
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        uid TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        practice INTEGER NOT NULL,
        played_on TEXT NOT NULL,
        setup TEXT NOT NULL,
        hole INTEGER NOT NULL,
        finish_order INTEGER UNIQUE,
        imported INTEGER NOT NULL DEFAULT 0,
        summary TEXT
    )
    """,
    "CREATE INDEX rounds_by_date ON rounds (played_on, finish_order)",
    """
    CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE,
        seen INTEGER NOT NULL UNIQUE
    )
    """,
    """
    CREATE TABLE seats (
        round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        set_handicap TEXT,
        follows_book INTEGER NOT NULL DEFAULT 0,
        fingerprint TEXT,
        PRIMARY KEY (round, seat)
    ) WITHOUT ROWID
    """,
    "CREATE INDEX seats_by_player ON seats (player)",
    """
    CREATE TABLE starting_handicaps (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        game TEXT NOT NULL,
        handicap TEXT NOT NULL,
        PRIMARY KEY (player, game)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE steps (
        round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        number INTEGER NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0,
        step TEXT NOT NULL,
        PRIMARY KEY (round, number)
    )
    """,
    """
    CREATE TABLE cells (
        game TEXT NOT NULL, chart TEXT NOT NULL, row TEXT NOT NULL, col TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (game, chart, row, col)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE skipped_cells (
        game TEXT NOT NULL, chart TEXT NOT NULL, row TEXT NOT NULL, col TEXT NOT NULL,
        times INTEGER NOT NULL,
        PRIMARY KEY (game, chart, row, col)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE chart_names (
        game TEXT NOT NULL, chart TEXT NOT NULL, name TEXT NOT NULL,
        UNIQUE (game, chart, name)
    )
    """,
)

_TOURNAMENTS: Migration = (
    """
    CREATE TABLE tournaments (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        begun_on TEXT NOT NULL,
        terms TEXT NOT NULL
    )
    """,
    """
    CREATE TABLE entries (
        tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        key TEXT NOT NULL,
        handicap TEXT,
        withdrawn_on INTEGER,
        PRIMARY KEY (tournament, number),
        UNIQUE (key, tournament)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE starts (
        tournament INTEGER NOT NULL,
        golfer INTEGER NOT NULL,
        day INTEGER NOT NULL,
        round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        PRIMARY KEY (tournament, golfer, day),
        FOREIGN KEY (tournament, golfer) REFERENCES entries ON DELETE CASCADE
    ) WITHOUT ROWID
    """,
    "CREATE INDEX starts_by_round ON starts (round)",
)

_PHOTOGRAPHS: Migration = (
    """
    CREATE TABLE photographed_cells (
        game TEXT NOT NULL, chart TEXT NOT NULL, row TEXT NOT NULL, col TEXT NOT NULL,
        picture TEXT NOT NULL,
        corners TEXT NOT NULL,
        guess TEXT NOT NULL,
        trust TEXT NOT NULL,
        after_round INTEGER NOT NULL,
        PRIMARY KEY (game, chart, row, col)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE placings (
        game TEXT NOT NULL, question TEXT NOT NULL,
        answer TEXT NOT NULL,
        PRIMARY KEY (game, question)
    ) WITHOUT ROWID
    """,
)

# It is filled after each step, as checksums.py describes.
_CHECKSUMS: Migration = (
    """
    CREATE TABLE checksums (
        name TEXT NOT NULL, part INTEGER NOT NULL,
        total INTEGER NOT NULL,
        PRIMARY KEY (name, part)
    ) WITHOUT ROWID
    """,
)

_SEASONS: Migration = (
    """
    CREATE TABLE seasons (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        closed INTEGER NOT NULL DEFAULT 0,
        terms TEXT NOT NULL
    )
    """,
    """
    CREATE TABLE season_events (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
        played_on TEXT NOT NULL,
        tournament INTEGER REFERENCES tournaments ON DELETE SET NULL,
        terms TEXT NOT NULL
    )
    """,
    """
    CREATE TABLE tournament_results (
        tournament INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
        version INTEGER NOT NULL,
        result TEXT NOT NULL
    )
    """,
    """
    CREATE TABLE contests (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        season INTEGER REFERENCES seasons ON DELETE SET NULL,
        begun_on TEXT NOT NULL,
        terms TEXT NOT NULL
    )
    """,
    """
    CREATE TABLE contestants (
        contest INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        key TEXT NOT NULL,
        team INTEGER NOT NULL,
        PRIMARY KEY (contest, number),
        UNIQUE (key, contest)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE contest_matches (
        contest INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
        number INTEGER NOT NULL,
        pairing TEXT NOT NULL,
        round INTEGER REFERENCES rounds ON DELETE CASCADE,
        first_side INTEGER,
        second_side INTEGER,
        given_to INTEGER,
        PRIMARY KEY (contest, number, pairing)
    ) WITHOUT ROWID
    """,
    "CREATE INDEX contest_matches_by_round ON contest_matches (round)",
)

_TOURS: Migration = (
    """
    CREATE TABLE tours (
        tournament INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
        tour TEXT NOT NULL
    )
    """,
    """
    CREATE TABLE simulated_days (
        tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        day INTEGER NOT NULL,
        scores TEXT NOT NULL,
        PRIMARY KEY (tournament, day)
    )
    """,
    "CREATE TABLE professionals (player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE)",
)

_DIGESTS: Migration = (
    """
    CREATE TABLE round_digests (
        round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
        version INTEGER NOT NULL,
        steps_checksum INTEGER NOT NULL,
        trails TEXT NOT NULL,
        dice TEXT NOT NULL
    )
    """,
)

_MARGINS: Migration = ("ALTER TABLE contest_matches ADD margin TEXT NOT NULL DEFAULT ''",)

MIGRATIONS: tuple[Migration, ...] = (
    _ROUNDS_AND_CHARTS,
    _TOURNAMENTS,
    _PHOTOGRAPHS,
    _CHECKSUMS,
    _SEASONS,
    _TOURS,
    _DIGESTS,
    _MARGINS,
)
"""A database's `user_version` is the number of these that it has been through."""
