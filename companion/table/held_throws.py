"""Throws that came early, or were read with doubt, and wait for a touch."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from companion.games.game import TurnOrder
from companion.golf.dice import Faces
from companion.golf.journal import Source
from companion.golf.prompts import Answer, Prompt, Throw
from companion.round.amend import Automatic, settle, stroke_end_after
from companion.round.driver import Round
from companion.round.overrides import PlayNext
from companion.round.state import State
from companion.table.sayings import spell_throw
from companion.table.view import Offer, Pictures, SeenThrow

MOST_HELD = 3


class _Played(NamedTuple):
    throw_token: int
    faces: Faces
    source: Source


class HeldThrows:
    def __init__(self) -> None:
        self.throws: list[SeenThrow] = []
        self._played: _Played | None = None
        """The latest throw of all, once it has been played."""

    def hold(self, throw: SeenThrow) -> None:
        self.throws = [*self.throws, throw][-MOST_HELD:]
        self._played = None

    def used(self, count: int, throw_token: int) -> None:
        """The oldest throws have been played."""
        last, self.throws = self.throws[count - 1], self.throws[count:]
        if last.faces and not self.throws:
            self._played = _Played(throw_token, last.faces, Source.CAMERA)

    def answered_otherwise(self, throw_token: int, answer: Answer, source: Source) -> None:
        """The awaited throw has been answered without those that were held."""
        self.throws = []
        self._played = _Played(throw_token, answer, source) if isinstance(answer, tuple) else None

    def played_already(self, throw_token: int, second_look: bool) -> Faces | None:
        """The faces that were played, if the camera is late in telling of that same throw."""
        played = self._played
        if played is None:
            return None
        typed_first = throw_token == played.throw_token and played.source is not Source.CAMERA
        return played.faces if second_look or typed_first else None

    def make_room(self, prompt: Prompt | None, second_look: bool) -> None:
        """A throw replaces its first look, those in doubt, and those of dice not awaited."""
        if second_look:
            del self.throws[-1:]
        self.throws = [throw for throw in self.throws if throw.doubt is None]
        if isinstance(prompt, Throw):
            self.throws = [throw for throw in self.throws if throw.scheme == prompt.scheme]

    def offer(self, play: Round, automatic: Automatic) -> Offer | None:
        if not self.throws:
            return None
        first = self.throws[0]
        if first.faces is None:
            return Offer(first.doubt or "", (first,), usable=False)
        trial = play.rewound(len(play.entries))
        let_next_ball_play(trial, automatic)
        name = "" if trial.state.up is None else trial.state.turn(trial.state.up).who.name
        fitting = self.throws[: len(self.play_into(trial, automatic))]
        if not fitting:
            return Offer(f"{spell([first])} is held", (first,), usable=False)
        question = f"Use {spell(fitting)}{f' for {name}' if name else ''}?"
        doubt = fitting[-1].doubt
        text = f"{doubt.rstrip('.')}. {question}" if doubt else question
        return Offer(text, tuple(fitting), usable=True)

    def play_into(self, play: Round, automatic: Automatic) -> dict[int, SeenThrow]:
        """Answer with as many held throws as fit one after another, and say where each went."""
        played = {}
        for throw in self.throws:
            if throw.faces is None or not awaits(play, throw):
                break
            played[len(play.entries)] = throw
            play.answer(throw.faces, throw.source)
            settle(play, automatic)
        return played


def awaits(play: Round, throw: SeenThrow) -> bool:
    return isinstance(play.prompt, Throw) and play.prompt.scheme == throw.scheme


def ball_to_play_first(state: State) -> int | None:
    """While one ball's lie is asked for, the ball that could be played meanwhile."""
    if state.up not in state.in_play or state.spot(state.up).lie is not None:
        return None
    if state.game.turn_order is TurnOrder.ONE_AT_A_TIME:
        return None
    ready = [
        ball
        for ball in state.in_play
        if state.spot(ball).lie is not None and state.uses[ball] == "guided"
    ]
    return state.likely_next(ready) if ready else None


def let_next_ball_play(play: Round, automatic: Automatic) -> None:
    """Let a lie wait, so that the next player's throw can be used."""
    if not isinstance(play.prompt, Throw) and (ball := ball_to_play_first(play.state)) is not None:
        play.override(PlayNext(ball))
        settle(play, automatic)


def disagreement(seen: SeenThrow, played: Faces) -> str:
    if not seen.faces or sorted(seen.faces) == sorted(played):
        return ""
    shown, used = seen.scheme.spell(seen.faces), seen.scheme.spell(played)
    return f"The tray shows {shown}, but {used} was played."


def spell(throws: Sequence[SeenThrow]) -> str:
    return " then ".join(spell_throw(one.scheme, one.faces or (), one.source) for one in throws)


def spare_throws(
    old: Round, amended: int, dropped: list[int], pictures: Mapping[int, Pictures]
) -> list[SeenThrow]:
    """The dice of an amended stroke that are still wanted, once a new question is answered."""
    spare = []
    for position in dropped:
        prompt, entry = old.prompts.get(position), old.entries[position]
        same_stroke = position < stroke_end_after(old.entries, amended)
        if same_stroke and isinstance(prompt, Throw) and isinstance(entry.answer, tuple):
            crops = pictures.get(position, ())
            spare.append(
                SeenThrow(prompt.scheme, entry.answer, pictures=crops, source=entry.source)
            )
    return spare
