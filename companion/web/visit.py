"""What one request can reach."""

from flask import current_app, g

from companion.clubhouse.clubhouse import Clubhouse


def clubhouse() -> Clubhouse:
    """Opened for this request alone, so that it sees what the app last committed."""
    if "club" not in g:
        g.club = Clubhouse(current_app.config["FOLDER"])
    club: Clubhouse = g.club
    return club
