"""Asks whether an unlikely value is really what the owner's sheet says."""

from companion.ui.kit import Action, Dialogue, Item


class Query(Dialogue):
    def __init__(self, title: str, doubt: str, value: str, keep: Action) -> None:
        answers = [Item("Type it again", lambda: None), Item(f"Keep {value}", keep)]
        super().__init__(title, doubt, answers)

    def typed(self, key: str) -> bool:
        """Somebody who types on without looking up must not answer by accident."""
        return key != "\b"
