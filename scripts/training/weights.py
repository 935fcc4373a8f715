"""Puts an exported network's weights back into a model, so that training can carry on."""

from __future__ import annotations

from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

_USUAL_WEIGHT = 0.09
"""The spread that training gives the weights of a normalised layer, and that its rate suits."""


def carry_on(model: nn.Module, path: Path, sample: Tensor) -> None:
    """The model then answers as the file does. Layers and outputs added at its end start silent."""
    *stored, (head_weight, head_bias) = _layers(path)
    *layers, head = (part for part in model.modules() if isinstance(part, nn.Conv2d | nn.Linear))
    norms = [part for part in model.modules() if isinstance(part, nn.BatchNorm1d | nn.BatchNorm2d)]
    with torch.no_grad():
        head.weight[: len(head_weight)] = head_weight
        head.weight[len(head_weight) :] *= 0.1
        head.state_dict()["bias"][: len(head_bias)] = head_bias
        for norm in norms[len(stored) :]:
            norm.weight.fill_(0.05)
        for layer, norm, (weight, bias) in zip(layers, norms, stored, strict=False):
            scale = weight.flatten(1).square().mean(1).sqrt() / _USUAL_WEIGHT + 1e-9
            layer.weight.copy_((weight.movedim(0, -1) / scale).movedim(-1, 0))
            # Export folds each normalisation away, so its statistics are measured afresh.
            seen = _input_to(norm, model, sample).movedim(1, 0).flatten(1)
            norm.weight.copy_(scale * (seen.var(1) + norm.eps).sqrt())
            norm.bias.copy_(scale * seen.mean(1) + bias)


def _input_to(part: nn.Module, model: nn.Module, sample: Tensor) -> Tensor:
    seen: list[Tensor] = []
    with part.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0])):
        model(sample)
    return seen[0]


def _layers(path: Path) -> list[tuple[Tensor, Tensor]]:
    """Each layer's weights and bias, with any normalisation folded in."""
    graph = onnx.load(path).graph
    values = {item.name: torch.tensor(numpy_helper.to_array(item)) for item in graph.initializer}
    layers = []
    for node in graph.node:
        given = [values[name] for name in node.input if name in values]
        if node.op_type in ("Conv", "Gemm"):
            layers.append((given[0], given[1]))
        elif node.op_type == "MatMul":
            layers.append((given[0].T, torch.zeros(())))
        elif node.op_type == "BatchNormalization":
            gain, offset, mean, variance = given
            gain = gain / (variance + 1e-5).sqrt()
            layers[-1] = (layers[-1][0] * gain[:, None], offset - mean * gain)
    return layers
