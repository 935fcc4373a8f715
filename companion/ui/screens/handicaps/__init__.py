"""Players, their books and their statistics."""
