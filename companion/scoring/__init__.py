"""Cards, formats and handicaps: pure functions of facts."""
