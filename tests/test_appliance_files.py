"""The unit and the scripts. `scripts/check-install` runs the installer itself."""

import json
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


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_has_nothing_to_say_against_the_unit_that_sets_the_country(tmp_path):
    unit = (SYSTEMD / "golf-companion-country@.service").read_text()
    copy = tmp_path / "golf-companion-country@GB.service"
    copy.write_text(unit.replace("/usr/bin/raspi-config", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", copy], capture_output=True, text=True)
    assert done.returncode == 0
    assert "golf-companion" not in done.stderr


def polkit_allows(action, user="golf-companion", **details):
    """Run the rules in Duktape, as polkit does."""
    script = f"""
        var rule, details = {json.dumps(details)};
        var polkit = {{Result: {{YES: "yes", NOT_HANDLED: null}}}};
        polkit.addRule = function (added) {{ rule = added; }};
        {(SYSTEMD / "golf-companion.rules").read_text()}
        var action = {{id: "org.freedesktop.{action}"}};
        action.lookup = function (key) {{ return details[key]; }};
        print(rule(action, {{user: "{user}"}}));
    """
    done = subprocess.run(["duk", "-e", script], capture_output=True, text=True, check=True)
    return {"yes\n": True, "null\n": False}[done.stdout]


def test_polkit_lets_only_the_service_offer_a_hotspot_and_only_with_a_password():
    assert polkit_allows("NetworkManager.wifi.share.protected")
    assert not polkit_allows("NetworkManager.wifi.share.protected", user="owner")
    assert not polkit_allows("NetworkManager.wifi.share.open")
    assert not polkit_allows("NetworkManager.settings.modify.hostname")


@pytest.mark.parametrize(
    ("details", "allowed"),
    [
        ({"verb": "start", "unit": "golf-companion-country@GB.service"}, True),
        ({"verb": "set-property", "unit": "golf-companion-country@GB.service"}, False),
        ({"verb": "start", "unit": "golf-companion-country@gb.service"}, False),
        ({"verb": "start", "unit": "golf-companion-country@GBR.service"}, False),
        ({"verb": "start", "unit": "my-golf-companion-country@GB.service"}, False),
        ({"verb": "start", "unit": "ssh.service"}, False),
        ({}, False),
    ],
)
def test_polkit_lets_the_service_start_one_unit_with_two_letters(details, allowed):
    assert polkit_allows("systemd1.manage-units", **details) == allowed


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
