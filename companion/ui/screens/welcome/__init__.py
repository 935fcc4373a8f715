"""A first start: which boxes the owner has, and the way to a first stroke with each."""
