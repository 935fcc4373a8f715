"""The pictures of the latest throws, by their positions in the journal."""

from collections.abc import Mapping

from companion.table.view import Pictures

_KEPT = 12


def with_throw(kept: Mapping[int, Pictures], position: int, new: Pictures) -> dict[int, Pictures]:
    recent = sorted(earlier for earlier in kept if earlier < position)
    return {earlier: kept[earlier] for earlier in recent[-_KEPT:]} | {position: new}


def after_amending(
    kept: Mapping[int, Pictures], position: int, moved: Mapping[int, int]
) -> dict[int, Pictures]:
    """Each goes with its throw, or is dropped with it."""
    return {
        moved.get(earlier, earlier): pictures
        for earlier, pictures in kept.items()
        if earlier <= position or earlier in moved
    }
