"""The unit and the scripts. `scripts/check-install` runs the installer itself."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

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
