"""A round's steps, with undo and redo, kept in step with the database."""

from dataclasses import dataclass, replace

from companion.golf.journal import Entry, Step, timeline


@dataclass(frozen=True)
class History:
    steps: tuple[Step, ...]
    standing: int
    """The steps after these were undone."""

    @property
    def entries(self) -> list[Entry]:
        return timeline(self.steps[: self.standing])

    @property
    def undo_label(self) -> str | None:
        return next((step.label for step in self.steps[: self.standing][::-1] if step.label), None)

    @property
    def redo_label(self) -> str | None:
        return next((step.label for step in self.steps[self.standing :] if step.label), None)

    def with_step(self, step: Step) -> "History":
        return History((*self.steps[: self.standing], step), self.standing + 1)

    def undone(self) -> "History":
        named = [number for number in range(self.standing) if self.steps[number].label]
        return replace(self, standing=named[-1])

    def redone(self) -> "History":
        later = range(self.standing + 1, len(self.steps))
        next_named = (number for number in later if self.steps[number].label)
        return replace(self, standing=next(next_named, len(self.steps)))
