"""Turns an exported network back into one that can be trained on."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import nn

from vision.pixels import Array


def resume(network: Any, source: Path, example: Array) -> None:
    """Loads `source` into the network. The example, a batch, gives the statistics it lacks."""
    stored = iter(_layers(source))
    signal = torch.from_numpy(example).permute(0, 3, 1, 2)
    folded = lengths = torch.zeros(0)
    with torch.no_grad():
        for layer in network.eval():
            if isinstance(layer, nn.BatchNorm2d):
                # Exporting folded this layer into the convolution before it.
                layer.running_var.copy_(signal.var((0, 2, 3)))
                layer.running_mean.copy_(signal.mean((0, 2, 3)))
                layer.weight.copy_((layer.running_var + layer.eps).sqrt() * lengths)
                layer.bias.copy_(layer.running_mean * lengths + folded)
            elif isinstance(layer, nn.Conv2d) and layer.bias is None:
                weight, folded = next(stored)
                # Filters of unit length learn at the pace that new ones do.
                lengths = weight.flatten(1).norm(dim=1).clamp(min=1e-6)
                layer.weight.copy_(weight / lengths[:, None, None, None])
            elif tensors := [t for t in layer.state_dict().values() if t.ndim]:
                for tensor, value in zip(tensors, next(stored), strict=True):
                    tensor.copy_(value)
            signal = layer(signal)


def _layers(source: Path) -> list[list[Any]]:
    """The numbers of each layer that has any, in order, with 8-bit ones widened again."""
    graph = onnx.load(source).graph
    values = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
    layers = []
    for node in graph.node:
        if node.op_type == "DequantizeLinear" and node.input[0] in values:
            steps, scale = values[node.input[0]], values[node.input[1]]
            others = [axis for axis in range(steps.ndim) if axis != node.attribute[0].i]
            values[node.output[0]] = steps * np.expand_dims(scale, others)
        elif node.op_type in ("Conv", "MatMul", "Gemm", "BatchNormalization"):
            numbers = [torch.tensor(values[name]) for name in node.input[1:]]
            layers.append([numbers[0].T] if node.op_type == "MatMul" else numbers)
    return layers
