"""A round's card as text, a spreadsheet or a PDF."""
