"""Chart tables, the kinds of cell they hold, and where each value came from."""
