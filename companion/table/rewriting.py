"""Steps that go back in the journal, and write it afresh from there."""

from companion.golf.errors import BadAnswer
from companion.golf.journal import Source
from companion.golf.prompts import Choose, Names
from companion.round.amend import Amended, amend, keep_correction
from companion.round.driver import Round, tee_position
from companion.round.overrides import ChangeUse
from companion.table.record import Record


def add_option(record: Record, name: str, position: int | None) -> tuple[Round, int, Amended]:
    """Gives the round with the longer list, the choice's place in it, and the choice amended."""
    play, book = record.play, record.book
    position = len(play.entries) if position is None else position
    prompt = play.prompts.get(position, None if record.stuck else play.prompt)
    if not isinstance(prompt, Choose) or prompt.extends is None:
        raise BadAnswer("Nothing can be added to this choice.")
    listing = Names(prompt.extends)
    listed = max(at for at, asked in play.prompts.items() if asked == listing and at < position)
    is_new = book.known_name(prompt.extends, name) is None
    added = (prompt.extends, " ".join(name.split())) if is_new else None
    with record.step(f"Add {name}", keep=listed, added=added):
        name = book.add_usable_name(prompt.extends, name)
        names = book.names(prompt.extends)
        relisted = amend(play, listed, names, Source.BOOK, record.automatic).round
        asked_at = (at for at, asked in relisted.prompts.items() if asked.key == prompt.key)
        position = min((at for at in asked_at if at > listed), default=len(relisted.entries))
        amended = amend(relisted, position, name, Source.PLAYER, record.automatic)
        record.play = amended.round
    return relisted, position, amended


def restart_hole(record: Record, score_only: bool) -> None:
    """Corrections to earlier holes that were made during this one are kept."""
    entries, state = record.history.entries, record.play.state
    tee = tee_position(entries)
    with record.step("Hole started again", keep=tee):
        play = record.play = Round(state.game, record.play.first_setup, entries[:tee], tee)
        for entry in entries[tee:]:
            keep_correction(play, entry)
        for ball in play.state.in_play:
            if score_only and play.state.uses[ball] == "guided":
                play.override(ChangeUse(ball, "score-this-hole"))
