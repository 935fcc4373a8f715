"""The two networks and their losses. They use only layers that OpenCV 4.6 can run."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

from hardware.vision import networks


def _layer(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Residual(nn.Module):
    def __init__(self, width: int, dilation: int = 1) -> None:
        super().__init__()
        self.layer = _layer(width, width, dilation=dilation)

    def forward(self, features: Tensor) -> Tensor:
        return torch.add(features, self.layer(features))


def finder() -> nn.Module:
    head = nn.Conv2d(48, networks.FINDER_OUTPUTS, 1)
    head.state_dict()["bias"][:2] = -3
    return nn.Sequential(
        _layer(3, 16, 2),
        _layer(16, 32, 2),
        _Residual(32),
        _layer(32, 48, 2),
        _Residual(48),
        _Residual(48, 2),
        _Residual(48),
        head,
    )


def inspector() -> nn.Module:
    return nn.Sequential(
        _layer(3, 32, 2),
        _Residual(32),
        _layer(32, 48, 2),
        _Residual(48),
        _Residual(48),
        _layer(48, 80, 2),
        _Residual(80),
        _layer(80, 96, 2),
        nn.Flatten(),
        nn.Linear(96 * 9, 160, bias=False),
        nn.BatchNorm1d(160),
        nn.ReLU(),
        nn.Linear(160, networks.INSPECTOR_OUTPUTS),
    )


def _yes_or_no(answer: Tensor, target: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(answer, target, reduction="none")


def _distance(answer: Tensor, target: Tensor) -> Tensor:
    return functional.smooth_l1_loss(answer, target, reduction="none", beta=0.03)


def finder_losses(answer: Tensor, target: Tensor) -> dict[str, Tensor]:
    counts, on_die = target[:, -2], target[:, -1]
    score = target[:, networks.SCORE]
    missed = _yes_or_no(answer[:, networks.SCORE], score) * counts * (1 + score)
    error = _distance(answer, target[:, :-2]) * on_die[:, None] / on_die.sum()
    return {
        "score": missed.sum() / score.sum(),
        "hand": 3 * _yes_or_no(answer[:, networks.HAND], target[:, networks.HAND]).mean(),
        "offset": error[:, networks.FOUND_OFFSET].sum(),
        "size": 3 * error[:, networks.FOUND_SIZE].sum(),
        "turn": 0.5 * error[:, networks.FOUND_TURN].sum(),
    }


def inspector_losses(answer: Tensor, target: Tensor) -> dict[str, Tensor]:
    kind = target[:, 0].long()
    is_die = (kind != networks.NO_DIE).float()[:, None]
    in_view = 1 - 0.7 * target[:, networks.COVERED]
    mistaken = functional.cross_entropy(answer[:, networks.KINDS], kind, reduction="none")
    flags = (_yes_or_no(answer, target) * is_die).mean(0)
    error = (_distance(answer, target) * is_die).mean(0)
    return {
        "kind": (mistaken * in_view).mean(),
        "flags": flags[networks.COVERED] + flags[networks.RAISED],
        "offset": 4 * error[networks.OFFSET].sum(),
        "size": 4 * error[networks.SIZE],
        "turn": 0.5 * error[networks.SHAPE][:2].sum(),
        "stretch": 3 * error[networks.SHAPE][2:].sum(),
        "lean": 2 * error[networks.LEAN].sum(),
    }
