"""Bots that play any game through the table, by picking among the answers that a prompt allows."""

from companion.golf.journal import Source
from companion.golf.prompts import Choose, Distance, LookUp, Names, Number, Throw
from companion.round import overrides
from companion.round.driver import Round, override_in

MOST_STEPS = 20_000


def any_answer(prompt, rng):
    match prompt:
        case Throw():
            if prompt.instead and (rng.random() < 0.3 or not prompt.scheme.faces_known):
                return rng.choice(prompt.instead).value
            return tuple(rng.choice(die.faces or ("1", "2", "3")) for die in prompt.scheme.dice)
        case Choose():
            if prompt.default and rng.random() < 0.6:
                return prompt.default
            return rng.choice(prompt.options).value
        case Distance():
            band = rng.choice(prompt.bands)
            return band.answer(rng.choice(band.marks))
        case Number():
            if prompt.default is not None and rng.random() < 0.6:
                return prompt.default
            return rng.randint(prompt.lowest, min(prompt.highest, prompt.lowest + 8))
    raise AssertionError(f"a person was asked {prompt}")


class Bot:
    """Plays at random. With `mischief`, it also undoes, redoes, amends, overrides and restarts."""

    def __init__(self, clubhouse, setup, rng, mischief=0.0):
        self.clubhouse, self.rng, self.mischief = clubhouse, rng, mischief
        self.table = clubhouse.new_round(setup)
        self.cells_asked = []

    def finish(self):
        for _ in range(MOST_STEPS):
            if self.table.prompt is None:
                assert self.table.view.finished
                self.table.close()
                return self.table
            self.step()
        raise AssertionError("the round did not end")

    def step(self):
        if self.rng.random() < self.mischief:
            self.rng.choice((self.undo_and_redo, self.amend, self.override, self.restart))()
        else:
            self.answer()

    def answer(self):
        table, prompt = self.table, self.table.prompt
        if table.token % 4 == 0:  # Describing every step would double the time of a round.
            assert table.view.prompt == prompt
        if isinstance(prompt, LookUp):
            self.cells_asked.append(prompt.cell)
            table.answer(table.token, self.cell_value(table.view.blank))
        else:
            table.answer(table.token, any_answer(prompt, self.rng))

    def cell_value(self, blank):
        """Type what the practice set or the keypad has there, or read it from the sheet."""
        practice = self.table.book.charts.practice.get(blank.cell)
        values = [practice] if practice else blank.kind.quick
        return self.rng.choice(values) if values and self.rng.random() < 0.7 else None

    def undo_and_redo(self):
        table = self.table
        for _ in range(self.rng.randint(1, 5)):
            table.undo(table.token)
        for _ in range(self.rng.randint(0, 5)):
            table.redo(table.token)
        # A cell whose typing was undone is rightly asked for again.
        book = table.book
        self.cells_asked = [
            one for one in self.cells_asked if book.get(one) or book.was_skipped(one)
        ]

    def amend(self):
        view = self.table.view
        on_show = [*view.standing, *(given for result in view.results for given in result.given)]
        changeable = [given for given in on_show if not isinstance(given.prompt, LookUp | Names)]
        if changeable:
            given = self.rng.choice(changeable)
            self.table.amend(view.token, given.position, any_answer(given.prompt, self.rng))

    def override(self):
        state, rng = self.table.play.state, self.rng
        if not state.in_play:
            return
        ball = rng.choice(state.in_play)
        override = rng.choice(
            (
                overrides.PlayNext(ball),
                overrides.MoveBall(ball),
                overrides.SetStrokes(ball, rng.randint(1, 5)),
                overrides.GivePutt(ball),
                overrides.PickUp(ball),
                overrides.ChangeUse(ball, rng.choice(("guided", "score-this-hole"))),
                overrides.CorrectScore(rng.choice(state.card.holes_begun), ball, rng.randint(2, 7)),
                overrides.CorrectScore(state.card.holes_begun[-2:][0], ball, rng.choice((None, 4))),
            )
        )
        if isinstance(override, overrides.GivePutt) and not overrides.can_be_given(state, ball):
            return
        if state.tee or not isinstance(override, overrides.MoveBall):
            self.table.override(self.table.token, override)

    def restart(self):
        before = self.table.view
        self.table.close()
        self.table = self.clubhouse.open_round(self.table.id)
        after = self.table.view
        assert (after.prompt, after.balls, after.undo) == (before.prompt, before.balls, before.undo)


def played_straight(table):
    """The card that the round's standing answers give when played once, from the first tee."""
    play = Round(table.play.state.game, table.play.first_setup)
    for entry in table.play.entries[1:]:
        if entry.override is not None:
            play.override(override_in(entry))
        else:
            assert entry.key == play.prompt.key
            play.answer(entry.answer, Source(entry.source))
    assert play.prompt is None
    return play.state.card


def scores(card):
    return [[card.score(ball, hole) for hole in card.holes_begun] for ball in card.balls]


def check_round(bot):
    """Finish a bot's round, and hold it to everything that must be true of any round."""
    table = bot.finish()
    assert scores(table.card) == scores(played_straight(table))
    assert scores(table.card) == scores(bot.clubhouse.card(table.id))
    assert bot.clubhouse.rounds.get(table.id).finished
    assert len(bot.cells_asked) == len(set(bot.cells_asked)), "a cell was asked for twice"
    return table
