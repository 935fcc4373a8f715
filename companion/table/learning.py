"""Learning special dice in play: a face that a player names or corrects becomes an example."""

from __future__ import annotations

import logging
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from companion.golf.dice import Die, Faces
from companion.golf.journal import Step
from companion.table.history import History
from companion.table.view import Pictures, SeenThrow
from hardware.vision.reading import Frame, Reading

if TYPE_CHECKING:
    from hardware.vision.taught.example import Cutout

log = logging.getLogger(__name__)

_THROWS_KEPT = 8
_LESSONS_KEPT = 64


@dataclass(frozen=True, eq=False)
class Label:
    """A player's word for what one die showed."""

    die: Die
    face: str
    cutout: Cutout
    id: str


class Learner:
    """Changes the shelf of taught dice on a thread of its own, so that play never waits."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._worker = ThreadPoolExecutor(1, "learner")

    def change(self, names: Sequence[str], undone: Sequence[str], labels: Sequence[Label]) -> None:
        """Take back the examples whose ids start in any of the `undone` ways, and add others."""
        self._worker.submit(self._change, names, tuple(undone), labels)

    def compress(self, frame: Frame) -> Future[bytes]:
        from calibration.misreads import as_jpeg

        return self._worker.submit(as_jpeg, frame)

    def keep_misread(self, jpeg: Future[bytes], reading: Reading, corrected: Faces) -> None:
        self._worker.submit(self._keep_misread, jpeg, reading, corrected)

    def wait(self) -> None:
        self._worker.submit(lambda: None).result()

    def close(self) -> None:
        self._worker.shutdown()

    def _keep_misread(self, jpeg: Future[bytes], reading: Reading, corrected: Faces) -> None:
        from calibration.misreads import Misreads

        try:
            Misreads(self._folder).keep(jpeg.result(), reading, corrected)
        except OSError:
            log.exception("A misread could not be kept")

    def _change(self, names: Sequence[str], undone: tuple[str, ...], new: Sequence[Label]) -> None:
        if not new and not (self._folder / "dice").exists():
            return
        from hardware.vision.taught.example import Example
        from hardware.vision.taught.shelf import Shelf

        shelf = Shelf(self._folder)
        for name in names:
            try:
                if undone:
                    shelf.remove(name, lambda example: example.id.startswith(undone))
                if labels := [label for label in new if label.die.name == name]:
                    examples = [Example(one.id, one.face, one.cutout, False) for one in labels]
                    shelf.add(name, examples, len(labels[0].die.faces))
            except Exception:
                log.exception("The %s die could not be learnt", name)


@dataclass(frozen=True, eq=False)
class _Recent:
    throw: SeenThrow
    token: int
    jpeg: Future[bytes] | None
    """In place of the throw's frame, which takes megabytes."""


@dataclass(frozen=True, eq=False)
class _Lesson:
    pictures: Pictures
    """They stand for the throw."""
    step: Step
    labels: tuple[Label, ...]


class Lessons:
    """What one round has taught, kept in step with its undo and redo."""

    def __init__(self, learner: Learner | None, round_id: int, dice: Sequence[Die]) -> None:
        self._learner = learner
        self._round = round_id
        self._names = [str(die.name) for die in dice]
        self._recent: deque[_Recent] = deque(maxlen=_THROWS_KEPT)
        self._lessons: deque[_Lesson] = deque(maxlen=_LESSONS_KEPT)

    def saw(self, throw: SeenThrow, token: int) -> None:
        learner, frame = self._learner, throw.frame
        jpeg = learner.compress(frame) if learner and frame is not None else None
        self._recent.append(_Recent(replace(throw, frame=None), token, jpeg))

    def fresh(self, held: Sequence[SeenThrow], token: int) -> Pictures:
        """The pictures of a held throw that was made for the throw awaited now."""
        recent = self._recent_with(held[0].pictures) if held else None
        return recent.throw.pictures if recent and recent.token == token else ()

    def label(self, pictures: Pictures, faces: object, history: History) -> None:
        """In the latest step, a player said that the dice in these pictures show these faces."""
        recent = self._recent_with(pictures)
        if not (self._learner and recent and pictures and isinstance(faces, tuple)):
            return
        throw = recent.throw
        was_misread = throw.faces and sorted(throw.faces) != sorted(faces)
        if was_misread and recent.jpeg and throw.reading:
            self._learner.keep_misread(recent.jpeg, throw.reading, faces)
        labels = tuple(
            Label(throw.scheme.dice[at], face, cutout, f"{self._origin(history.standing)}{at}")
            for at, face, cutout in _worth_learning(throw, faces)
        )
        earlier = [
            label.id for one in self._lessons if one.pictures is pictures for label in one.labels
        ]
        if labels or earlier:
            step = history.steps[history.standing - 1]
            self._lessons.append(_Lesson(pictures, step, labels))
            self._learner.change(self._names, earlier, labels)

    def travelled(self, before: History, now: History) -> None:
        """After an undo or a redo. The ids name their steps, so undo works after a restart too."""
        if self._learner is None or not self._names:
            return
        low, high = sorted((before.standing, now.standing))
        passed, standing = now.steps[low:high], now.steps[: now.standing]
        undone = [self._origin(step) for step in range(now.standing + 1, before.standing + 1)]
        labels: list[Label] = []
        for crossed in (lesson for lesson in self._lessons if _is_among(lesson.step, passed)):
            of_throw = [lesson for lesson in self._lessons if lesson.pictures is crossed.pictures]
            undone += [label.id for lesson in of_throw for label in lesson.labels]
            latest = [lesson for lesson in of_throw if _is_among(lesson.step, standing)][-1:]
            labels += [label for lesson in latest for label in lesson.labels]
        if undone or labels:
            self._learner.change(self._names, undone, labels)

    def _recent_with(self, pictures: Pictures) -> _Recent | None:
        return next((one for one in self._recent if one.throw.pictures is pictures), None)

    def _origin(self, step: int) -> str:
        return f"round {self._round} step {step} die "


def _is_among(step: Step, steps: Sequence[Step]) -> bool:
    return any(step is other for other in steps)


def _worth_learning(throw: SeenThrow, faces: Faces) -> Iterator[tuple[int, str, Cutout]]:
    """Dice that look the same may be typed in any order, so they are told apart by elimination."""
    dice = throw.scheme.dice
    if not len(dice) == len(faces) == len(throw.dice):
        return
    for name in dict.fromkeys(die.name for die in dice):
        places = [at for at, die in enumerate(dice) if die.name == name]
        unclaimed = Counter(faces[at] for at in places)
        named: dict[int, str] = {}
        for at in sorted(places, key=lambda at: throw.sure_faces[at] is None):
            if (seen := throw.dice[at]) and unclaimed[seen.face]:
                unclaimed[seen.face] -= 1
                named[at] = seen.face
        if len(left := +unclaimed) == 1:
            named = dict.fromkeys(places, next(iter(left))) | named
        for at, face in named.items():
            seen = throw.dice[at]
            if seen and seen.cutout and face != throw.sure_faces[at]:
                yield at, face, seen.cutout
