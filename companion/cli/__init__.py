"""The command line: shows a prompt, hands back an answer, and holds no rules."""
