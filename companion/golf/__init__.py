"""The shared words: dice, prompts, facts and how a round is set up."""
