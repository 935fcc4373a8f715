"""The unit and the scripts. `scripts/check-install` runs the installer itself."""

import shutil
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement

SYSTEMD = Path(__file__).parents[1] / "systemd"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_has_nothing_to_say_against_the_unit(tmp_path):
    unit = (SYSTEMD / "golf-companion.service").read_text()
    copy = tmp_path / "golf-companion.service"
    copy.write_text(unit.replace("/opt/golf-companion/venv/bin/python", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", copy], capture_output=True, text=True)
    assert done.returncode == 0
    assert "golf-companion" not in done.stderr


@pytest.mark.parametrize("script", ["install", "uninstall"])
def test_a_wrong_call_gets_the_usage(script):
    done = subprocess.run([SYSTEMD / script, "--help"], capture_output=True, text=True)
    assert (done.returncode, done.stderr.split()[0]) == (2, "Usage:")


def test_nothing_that_the_installer_resolves_brings_another_opencv(tmp_path):
    listing = (SYSTEMD / "install").read_text().split("<<'PYTHON'\n")[1].split("\nPYTHON")[0]
    project = SYSTEMD.parent / "pyproject.toml"
    subprocess.run([sys.executable, "-c", listing, project, tmp_path], check=True)
    names = [Requirement(line).name for line in (tmp_path / "requirements").read_text().split()]
    needs = [need for name in names for need in requires(name) or () if "extra ==" not in need]
    assert "onnxruntime" in names
    assert [need for need in [*names, *needs] if "opencv" in need] == []
    assert (tmp_path / "models").read_text().startswith("rapidocr")
