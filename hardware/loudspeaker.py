"""Where speech and chimes go, how loud they are, and what went wrong with the last of them."""

import logging
from collections.abc import Callable

from hardware import service
from hardware.sound_cards import SoundCard, list_cards, turn_up

log = logging.getLogger(__name__)

AUTOMATIC = ""
"""The output that is a USB speaker if there is one, and otherwise the system's own."""
SYSTEM = "default"


class Loudspeaker:
    """Any thread may use it. The cards are listed for each sound, so they may come and go."""

    def __init__(self, on_trouble: Callable[[str], object] = lambda _: None) -> None:
        self.output = AUTOMATIC
        """AUTOMATIC, SYSTEM or a card's name. A card that is unplugged counts as AUTOMATIC."""
        self.volume = 100
        """In per cent."""
        self.trouble = ""
        """Why the last sound failed. `on_trouble` hears of it once, however often it recurs."""
        self._on_trouble = on_trouble

    @property
    def strength(self) -> float:
        """What samples are multiplied by, since many speakers have no volume of their own."""
        return (self.volume / 100) ** 2  # which makes even steps sound even

    def card(self) -> SoundCard | None:
        """None leaves the choice to the system."""
        cards = [] if self.output == SYSTEM else list_cards()
        chosen = [card for card in cards if card.name == self.output]
        return next(iter(chosen or [card for card in cards if card.is_usb]), None)

    def prepare(self) -> list[str]:
        """Get the card ready for a sound, and return the options that send aplay there."""
        card = self.card()
        if card is None:
            return []
        if service.is_appliance():  # On a desktop, the mixer is the owner's.
            turn_up(card)
        return ["-D", card.device]

    def report(self, trouble: str) -> None:
        """Say how a sound ended: empty if it was played."""
        is_news, self.trouble = trouble not in ("", self.trouble), trouble
        if is_news:
            log.warning("No sound: %s", trouble)
            self._on_trouble(trouble)
