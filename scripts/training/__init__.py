"""Trains the dice reader's two networks on our own renders; docs/dice.md gives the commands."""
