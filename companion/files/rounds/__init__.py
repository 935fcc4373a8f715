"""The rounds file, which holds played cards."""
