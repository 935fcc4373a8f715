"""Setting up a tournament, its leaderboard, and its groups."""
