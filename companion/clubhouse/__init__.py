"""All that outlives a round: books, tournaments, imports and backups."""
