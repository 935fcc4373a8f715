"""Leads any game through a round, from who plays next to the last putt."""
