"""Whether the dice of a throw lie flat on the floor."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from hardware.vision.doubts import COCKED, STACKED, doubt_about_lie
from hardware.vision.finds import Find
from hardware.vision.matching import Assignment
from hardware.vision.perspective import Perspective, place_of
from hardware.vision.pose import Array
from hardware.vision.reading import Reason
from hardware.vision.stacks import hides_a_die
from hardware.vision.taught.recogniser import Recogniser

_MOST_TILT = 0.3
"""For a taught cube, whose own examples show what flat is."""


def doubt_about_lying(
    frame: Array,
    dice: Sequence[Find],
    assignment: Assignment,
    recognisers: Mapping[str, Recogniser],
    perspective: Perspective | None,
) -> Reason | None:
    """Only a cube's lie is judged. A cocked polyhedron's marks are out of place, and do not fit."""
    wanted = {part.find: part.wanted for part in assignment.parts}
    pip_dice = []
    for die in dice:
        if (cube := die.sighting) is None:
            continue
        recogniser = recognisers.get(wanted[die].name or "") if die in wanted else None
        if recogniser and recogniser.tuning.flat:
            if cube.inspection.raised > 0.5 and len(wanted) > 1:
                return STACKED
            # Balanced on an edge, a cube shows two faces that pass for one large, odd one.
            if cube.inspection.is_die < 0.8 and (cube.swell or 1) > 1.1:
                return COCKED
            flat = perspective or recogniser.tuning.flat
            # Marks that fit well are level, whatever a marbled side may suggest.
            most = _MOST_TILT if perspective or die.misfit > 0.4 else 1.7 * _MOST_TILT
            if flat.tilt(place_of(cube.pose.centre, frame), cube.inspection.lean) > most:
                return COCKED
        elif not die.is_known and (wanted[die].pips if die in wanted else die.likely_pips):
            pip_dice.append(cube)
    # Among several dice a hidden one is missed in the count, but under a lone die it is not.
    if len(dice) == len(pip_dice) == 1 and hides_a_die(frame, pip_dice[0], perspective):
        return STACKED
    return doubt_about_lie(frame, pip_dice, perspective, len(dice) == len(assignment.parts) > 1)
