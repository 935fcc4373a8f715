"""Turns a typed line into an answer."""

import re

from companion.golf.dice import Faces, Scheme
from companion.golf.errors import BadAnswer
from companion.golf.prompts import Answer, Choose, Distance, LookUp, Number, Option, Prompt, Throw
from companion.round.turns import PICKED_UP


def read_answer(prompt: Prompt, line: str) -> Answer:
    match prompt:
        case Choose():
            return _option(prompt.options, line or prompt.default or "")
        case Number() if line in ("x", "X") and PICKED_UP in prompt.instead:
            return PICKED_UP.value
        case Throw() | Distance() | Number() if _matching(prompt.instead, line):
            return _option(prompt.instead, line)
        case Throw():
            return _faces(prompt.scheme, line)
        case Distance():
            return _shot(prompt, line)
        case Number():
            number = line or str(prompt.default)
            return int(number) if re.fullmatch(r"-?[0-9]{1,6}", number) else None
        case LookUp():
            return line or None
    raise BadAnswer("That takes no answer.")


def _matching(options: tuple[Option, ...], line: str) -> list[Option]:
    typed = line.casefold()
    exact = [one for one in options if typed in (one.value.casefold(), one.label.casefold())]
    if exact or not typed or typed[0].isdecimal():
        return exact
    return [option for option in options if option.label.casefold().startswith(typed)]


def _option(options: tuple[Option, ...], line: str) -> str:
    matching = _matching(options, line)
    if len(matching) == 1:
        return matching[0].value
    labels = ", ".join(option.label for option in matching or options)
    raise BadAnswer(f"Choose from: {labels}.")


def _faces(scheme: Scheme, line: str) -> Faces:
    """The faces one by one, or just the roll that they make."""
    typed = line.split() if len(scheme.dice) == 1 else re.split(r"[\s,+·]+", line)
    if len(typed) == 1 and (faces := scheme.faces_for(line)):
        return faces
    if len(typed) != len(scheme.dice):
        dice = ", ".join(die.label.lower() for die in scheme.dice)
        raise BadAnswer(f"Type the roll, or a face for each of: {dice}.")
    spellings = {face.casefold(): face for die in scheme.dice for face in die.faces}
    return tuple(spellings.get(face.casefold(), face) for face in typed)


def _shot(strip: Distance, line: str) -> str:
    """Yards alone, or a club and yards where two clubs reach."""
    club, _, yards = line.casefold().rpartition(" ")
    for band in reversed(strip.bands):
        reaches = re.fullmatch(r"[0-9]{1,3}", yards) and band.shortest <= int(yards) <= band.longest
        if reaches and (band.label.casefold().startswith(club) or band.club == club):
            return band.answer(int(yards))
    raise BadAnswer(f"Give yards within: {spell_bands(strip)}.")


def spell_bands(strip: Distance) -> str:
    return ", ".join(f"{band.label} {band.shortest}-{band.longest}" for band in strip.bands)
