"""A tournament's field and its leaderboard as files."""
