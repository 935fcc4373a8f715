"""Cards and statistics in words and lines, the same for every front end."""
