"""Boundaries that import-linter cannot see."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def files_matching(pattern, *folders):
    sources = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    assert sources
    return [path for path in sources if re.search(pattern, path.read_text(), re.MULTILINE)]


def test_front_ends_do_not_reach_through_the_clubhouse():
    through = r"club\w*(\(\))?\.(database|rounds|players)\b|tournaments\.stored\b"
    assert files_matching(through, "companion/ui", "companion/cli", "companion/web") == []


def test_no_game_is_named_outside_its_folder():
    rooms = ("companion/scoring", "companion/clubhouse", "companion/table", "companion/ui")
    assert files_matching(r"(?i)golfprofi", *rooms) == []


@pytest.mark.parametrize(
    ("folder", "others"),
    [("tests", "benchmarks"), ("benchmarks", "tests"), ("scripts/harness", "tests|benchmarks")],
)
def test_tests_and_benchmarks_share_only_the_harness(folder, others):
    assert files_matching(rf"^\s*(from|import) ({others})\b", folder) == []
