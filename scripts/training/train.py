"""Trains one network on the CPU: python -m scripts.training.train NETWORK FOLDER --minutes N.

It carries on from FOLDER/NETWORK.onnx, or from the shipped network if that is not there yet, and
leaves the result in FOLDER/NETWORK.onnx.
"""

from __future__ import annotations

import argparse
import copy
import math
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from hardware.vision.networks import CROP_PIXELS, MODELS
from scripts.training import models
from scripts.training.examples import FINDER_PIXELS, Examples
from scripts.training.weights import carry_on

_RECIPES = {
    "finder": (models.finder, models.finder_losses, Examples.for_finder, 16),
    "inspector": (models.inspector, models.inspector_losses, Examples.for_inspector, 64),
}
_REPORT_EVERY = 250
_MOMENTUM, _DECAY = 0.95, 0.05
_HAS_BFLOAT16 = "bf16" in Path("/proc/cpuinfo").read_text()


def _optimisers(model: nn.Module, rate: float) -> tuple[torch.optim.Optimizer, ...]:
    """Muon for the inner layers, which learns from far fewer examples; Adam for the rest."""
    weights = [weight for weight in model.parameters() if weight.ndim > 1][1:-1]
    inner = {id(weight) for weight in weights}
    others = [weight for weight in model.parameters() if id(weight) not in inner]
    return _Muon(weights, rate), torch.optim.AdamW(others, rate, weight_decay=0)


class _Muon(torch.optim.Optimizer):
    """PyTorch's own takes only matrices, and works in bfloat16, which many CPUs must emulate."""

    def __init__(self, weights: list[nn.Parameter], rate: float) -> None:
        super().__init__(weights, {"lr": rate})
        self._momenta = [(weight, torch.zeros_like(weight)) for weight in weights]

    def step(self, closure: None = None) -> None:
        rate = self.param_groups[0]["lr"]
        for weight, momentum in self._momenta:
            assert weight.grad is not None
            momentum.lerp_(weight.grad, 1 - _MOMENTUM)
            push = _orthogonal(weight.grad.lerp(momentum, _MOMENTUM).flatten(1))
            like_adam = 0.2 * max(push.shape) ** 0.5
            weight.data.mul_(1 - rate * _DECAY).sub_(push.view_as(weight), alpha=rate * like_adam)


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """Brings a wide matrix's singular values near 1, by Newton-Schulz steps."""
    matrix = matrix / (matrix.norm() + 1e-7)
    if _HAS_BFLOAT16:
        matrix = matrix.bfloat16()
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix.float()


def _shares_left(minutes: float, most_minutes: float) -> Iterator[float]:
    """Runs from 1 to 0 in `minutes` of processor time, or in `most_minutes` by the clock."""
    worked, began = time.process_time(), time.monotonic()
    while True:
        done = max(
            (time.process_time() - worked) / minutes, (time.monotonic() - began) / most_minutes
        )
        if done >= 60:
            return
        yield 1 - done / 60


def train(name: str, folder: Path, schedule: Iterator[float], rate: float, seed: int) -> nn.Module:
    build, losses_of, draw, batch = _RECIPES[name]
    torch.manual_seed(seed)
    model = build().to(memory_format=torch.channels_last)
    examples = Examples(folder, np.random.default_rng(seed))
    latest = folder / f"{name}.onnx"
    sample = torch.from_numpy(np.stack([draw(examples)[0] for _ in range(8 * batch)]))
    carry_on(model, latest if latest.exists() else MODELS / latest.name, sample)
    optimisers = _optimisers(model, rate)
    totals: dict[str, float] = defaultdict(float)
    for step, left in enumerate(schedule, 1):
        drawn = [draw(examples) for _ in range(batch)]
        pictures, targets = (torch.from_numpy(np.stack(part)) for part in zip(*drawn, strict=True))
        with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16):
            answers = model(pictures.contiguous(memory_format=torch.channels_last))
        losses = losses_of(answers.float(), targets)
        model.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(step / 60, 1, 1.4 * left)
            optimiser.step()
        for part, loss in losses.items():
            totals[part] += loss.item() / _REPORT_EVERY
        if step % _REPORT_EVERY == 0:
            parts = " ".join(f"{part} {total:.3f}" for part, total in totals.items())
            print(f"step {step}, {time.process_time():.0f} s: {parts}", flush=True)
            totals.clear()
            export(copy.deepcopy(model), name, latest)
    return model


def export(model: nn.Module, name: str, path: Path) -> None:
    side = FINDER_PIXELS if name == "finder" else CROP_PIXELS
    torch.onnx.export(
        model.eval().to(memory_format=torch.contiguous_format),
        (torch.zeros(1, 3, side, side),),
        path,
        input_names=["picture"],
        dynamic_axes={"picture": {2: "height", 3: "width"}} if name == "finder" else None,
        opset_version=11,
        dynamo=False,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=_RECIPES)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--minutes", type=float, required=True, help="of processor time")
    parser.add_argument("--most-minutes", type=float, default=math.inf, help="by the clock")
    parser.add_argument("--rate", type=float, default=0.003)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_flush_denormal(True)
    schedule = _shares_left(given.minutes, given.most_minutes)
    model = train(given.network, given.folder, schedule, given.rate, given.seed)
    export(model, given.network, given.folder / f"{given.network}.onnx")


if __name__ == "__main__":
    main()
