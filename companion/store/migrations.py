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
        finish_order INTEGER UNIQUE
    )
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

MIGRATIONS: tuple[Migration, ...] = (_ROUNDS_AND_CHARTS,)
"""A database's `user_version` is the number of these that it has been through."""
