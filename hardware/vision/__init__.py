"""Pictures to readings, and frames over time to throws."""
