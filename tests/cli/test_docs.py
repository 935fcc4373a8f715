import re
from pathlib import Path

import pytest

from companion.cli.group import COMMANDS

ROOT = Path(__file__).parents[2]
PAGES = sorted((ROOT / "docs").glob("*.md"))


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_documented_and_has_help(run, command):
    assert f"| `{command}" in (ROOT / "docs/commands.md").read_text().replace(", `", "| `")
    assert run(command, "--help").out.startswith(f"Usage: golf-companion {command}")


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in PAGES if f"docs/{page.name}" not in readme] == []


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
