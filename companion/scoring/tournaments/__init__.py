"""Tournaments: the cut, the draw and the leaderboard, worked out afresh from the cards."""
