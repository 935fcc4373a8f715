"""Charts and courses as spreadsheets."""
