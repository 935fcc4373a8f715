"""The files that owners bring and take away: spreadsheets, cards and backups."""
