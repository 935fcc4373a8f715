"""Standings, brackets, cups, records and honours, as text, spreadsheets and PDF."""
