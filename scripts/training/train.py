"""Trains one network on the CPU: python -m scripts.training.train NETWORK FOLDER --minutes N.

It carries on from FOLDER/NETWORK.pt if that is there, and leaves FOLDER/NETWORK.onnx.
"""

from __future__ import annotations

import argparse
import time
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from hardware.vision.networks import CROP_PIXELS
from scripts.training import models
from scripts.training.examples import FINDER_PIXELS, Examples

_RECIPES = {
    "finder": (models.finder, models.finder_losses, Examples.for_finder, 16),
    "inspector": (models.inspector, models.inspector_losses, Examples.for_inspector, 64),
}
_REPORT_EVERY = 500


def _optimisers(model: nn.Module, rate: float) -> tuple[torch.optim.Optimizer, ...]:
    """Muon for the inner layers, which learns from far fewer examples; Adam for the rest."""
    weights = [weight for weight in model.parameters() if weight.ndim > 1][1:-1]
    inner = {id(weight) for weight in weights}
    others = [weight for weight in model.parameters() if id(weight) not in inner]
    return _Muon(weights, rate), torch.optim.AdamW(others, rate, weight_decay=0)


class _Muon(torch.optim.Muon):
    """PyTorch's Muon takes only matrices, so each kernel is shown to it as one."""

    def __init__(self, weights: list[nn.Parameter], rate: float) -> None:
        self._pairs = [(weight, _as_matrix(weight.data)) for weight in weights]
        matrices = [matrix for _, matrix in self._pairs]
        super().__init__(matrices, rate, weight_decay=0.05, adjust_lr_fn="match_rms_adamw")
        self.register_step_pre_hook(lambda *_: self._take_gradients())

    def _take_gradients(self) -> None:
        for weight, matrix in self._pairs:
            assert weight.grad is not None
            matrix.grad = _as_matrix(weight.grad)


def _as_matrix(weight: torch.Tensor) -> torch.Tensor:
    return weight.permute(0, 2, 3, 1).view(len(weight), -1) if weight.ndim == 4 else weight


def train(name: str, folder: Path, minutes: float, rate: float, seed: int) -> nn.Module:
    build, losses_of, draw, batch = _RECIPES[name]
    torch.manual_seed(seed)
    model = build().to(memory_format=torch.channels_last)
    checkpoint = folder / f"{name}.pt"
    if checkpoint.exists():
        model.load_state_dict(torch.load(checkpoint))
    examples = Examples(folder, np.random.default_rng(seed))
    optimisers = _optimisers(model, rate)
    totals: dict[str, float] = defaultdict(float)
    start, step = time.monotonic(), 0
    while (left := 1 - (time.monotonic() - start) / (minutes * 60)) > 0:
        step += 1
        drawn = [draw(examples) for _ in range(batch)]
        pictures, targets = (torch.from_numpy(np.stack(part)) for part in zip(*drawn, strict=True))
        with torch.autocast("cpu", torch.bfloat16):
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
            torch.save(model.state_dict(), checkpoint)
    torch.save(model.state_dict(), checkpoint)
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
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--rate", type=float, default=0.004)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    cv2.setNumThreads(1)
    model = train(given.network, given.folder, given.minutes, given.rate, given.seed)
    export(model, given.network, given.folder / f"{given.network}.onnx")


if __name__ == "__main__":
    main()
