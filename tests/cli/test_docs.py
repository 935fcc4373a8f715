import doctest
import re
import subprocess
import sys
from importlib import import_module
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


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_anchors_lead_to_headings(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", page.read_text()):
        headings = re.findall(r"^#+ (.+)", (page.parent / (file or page.name)).read_text(), re.M)
        assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]


def test_the_python_examples_run():
    results = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert results.attempted > 20
    assert not results.failed


@pytest.mark.parametrize("package", ["companion", "hardware", "calibration"])
def test_every_public_name_is_listed_and_lazy(package):
    page, module = (ROOT / "docs/python.md").read_text(), import_module(package)
    assert [name for name in module.__all__ if f"`{name}`" not in page] == []
    assert all(getattr(module, name) for name in module.__all__)
    probe = f"import sys, {package}; sys.exit(any(map(sys.modules.get, ('cv2', 'sqlite3'))))"
    subprocess.run([sys.executable, "-c", probe], check=True)
