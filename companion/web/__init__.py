"""The phone page: the live card, and files in and out. It changes no data."""
