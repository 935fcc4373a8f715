"""Trains the dice reader's two networks on our own renders; docs/architecture.md has the steps."""
