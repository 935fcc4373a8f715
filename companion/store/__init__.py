"""Everything that is kept on disk: the journal, the chart book and the settings."""
