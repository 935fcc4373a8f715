"""The physical world as events. Knows no golf."""
