"""A round in play: what is asked, the result, and the ways to change it."""
