"""CSV and xlsx as rows of text, whatever they hold."""
