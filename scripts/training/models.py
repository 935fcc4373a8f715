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
    head.state_dict()["bias"][[networks.SCORE, networks.HAND, networks.BODY]] = -3
    return nn.Sequential(
        _layer(3, 16, 2),
        _layer(16, 32, 2),
        _Residual(32),
        _layer(32, 48, 2),
        _Residual(48),
        _Residual(48, 2),
        _Residual(48),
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
    target, weights = target.split([networks.FINDER_OUTPUTS, 4], dim=1)
    face_counts, on_face, body_counts, on_body = weights.unbind(1)
    missed = _yes_or_no(answer, target)
    error = _distance(answer, target)

    def score(output: int, counts: Tensor) -> Tensor:
        marked = target[:, output]
        return (missed[:, output] * counts * (1 + marked)).sum() / marked.sum()

    def misfit(outputs: slice | int, where: Tensor) -> Tensor:
        return (error.movedim(1, 0)[outputs] * where).sum() / where.sum()

    return {
        "score": score(networks.SCORE, face_counts),
        "hand": 3 * missed[:, networks.HAND].mean(),
        "offset": misfit(networks.FOUND_OFFSET, on_face),
        "size": 3 * misfit(networks.FOUND_SIZE, on_face),
        "turn": 0.5 * misfit(networks.FOUND_TURN, on_face),
        "body": 0.7 * score(networks.BODY, body_counts),
        "middle": 0.6 * misfit(networks.BODY_OFFSET, on_body),
        "width": 2 * misfit(networks.BODY_WIDTH, on_body),
    }


def inspector_losses(answer: Tensor, target: Tensor) -> dict[str, Tensor]:
    kind = target[:, 0].long()
    is_die = (kind != networks.NO_DIE).float()[:, None]
    in_view = 1 - 0.7 * target[:, networks.COVERED]
    mistaken = functional.cross_entropy(answer[:, networks.KINDS], kind, reduction="none")
    flags = (_yes_or_no(answer, target) * is_die).mean(0)
    error = (_distance(answer, target) * is_die).mean(0)
    return {
        "kind": 1.5 * (mistaken * in_view).mean(),
        "covered": flags[networks.COVERED],
        "raised": flags[networks.RAISED],
        "offset": 4 * error[networks.OFFSET].sum(),
        "size": 4 * error[networks.SIZE],
        "turn": 0.5 * error[networks.SHAPE][:2].sum(),
        "stretch": 3 * error[networks.SHAPE][2:].sum(),
        "lean": 2 * error[networks.LEAN].sum(),
    }
