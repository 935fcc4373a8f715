from collections import Counter
from pathlib import Path

import pytest

from hardware.vision.networks import MODELS
from scripts.harness.dice.labelled import score
from scripts.harness.dice.simulated import FAULTS, trials

SHARED = Path(__file__).parents[3] / "shared" / "dice"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="no ../shared beside the checkout")


def test_simulated_throws():
    fair = Counter(trial.outcome for trial in trials(120, 7, 20) if trial.name not in FAULTS)
    assert fair["wrong"] == 0
    assert fair["right"] >= 118


@needs_shared
def test_real_photos():
    results = score(SHARED / "photos" / "labels.csv")
    tally = Counter(result.outcome for result in results if result.view == "top")
    # A few photos are borderline, and tip either way with OpenCV's version.
    assert tally["right"] >= 0.93 * tally.total() > 0
    assert tally["wrong"] <= 0.01 * tally.total()


@needs_shared
@pytest.mark.parametrize("rig", ["sum", "black-die", "three-colour"])
def test_path_traced_rigs(rig):
    tally = Counter(result.outcome for result in score(SHARED / "rigs" / rig / "rolls/labels.csv"))
    assert tally["wrong"] == 0
    assert tally["right"] >= 0.98 * (tally["right"] + tally["unsure"]) > 0


def test_the_networks_stay_small():
    assert 0 < sum(path.stat().st_size for path in MODELS.glob("*.onnx")) < 2_000_000
