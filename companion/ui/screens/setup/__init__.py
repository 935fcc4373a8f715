"""Setting up a round."""
