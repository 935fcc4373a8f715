"""Adds the faces that an owner names to a taught die, unless they would spoil it."""

from __future__ import annotations

from collections.abc import Sequence

from hardware.vision.taught.example import Example
from hardware.vision.taught.shelf import Shelf
from hardware.vision.taught.storage import ShelfError
from hardware.vision.taught.tuning import flaw_of


def add_if_sound(shelf: Shelf, name: str, examples: Sequence[Example], sides: int) -> None:
    """Raises ShelfError, with the reason, if the die could not then be trusted."""
    known, new = shelf.get(name), {example.id for example in examples}
    kept = [example for example in known.examples if example.id not in new] if known else []
    # More pictures may mend a die that is flawed already, and cannot make it sure and wrong.
    if not (known and known.flaw) and (flaw := flaw_of([*kept, *examples], sides)):
        raise ShelfError(f"Not learnt. {flaw}")
    shelf.add(name, examples, sides)
