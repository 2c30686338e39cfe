"""Writes a trained network as ONNX with 8-bit weights: a quarter of the size, and faster."""

from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

import onnx
import torch
from onnxruntime import disable_telemetry_events, quantization

from vision.pixels import Array

disable_telemetry_events()  # older Windows builds ignore ORT_DISABLE_TELEMETRY


def export(network: Any, examples: list[Array], target: Path) -> None:
    """The examples, a few batches of inputs, set the range of every layer's 8 bits."""
    feeds = ({"pictures": batch} for batch in examples)
    free = {0: "batch"} | ({1: "rows", 2: "columns"} if target.stem == "finder" else {})
    # The file takes colours last, as OpenCV keeps them and as 8-bit convolutions want them.
    whole = torch.nn.Sequential(network).eval()
    whole.register_forward_pre_hook(lambda _, inputs: inputs[0].permute(0, 3, 1, 2))
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        exact = Path(folder) / "exact.onnx"
        torch.onnx.export(
            whole,
            (torch.from_numpy(examples[0]),),
            exact,
            input_names=["pictures"],
            dynamic_axes={"pictures": free},
            opset_version=17,
            dynamo=False,
        )
        layers = [node for node in onnx.load(exact).graph.node if node.op_type in ("Conv", "Gemm")]
        heads = [layer for layer in layers if "head" in layer.name] or layers[-1:]
        quantization.quantize_static(
            exact,
            target,
            SimpleNamespace(get_next=lambda: next(feeds, None)),
            op_types_to_quantize=["Conv", "Gemm", "MatMul", "Relu", "Add", "Resize"],
            # A last layer's answers differ too much in size to share one scale.
            nodes_to_exclude=[head.name for head in heads],
            per_channel=True,
            reduce_range=True,  # or the sums overflow on processors without VNNI
            activation_type=quantization.QuantType.QUInt8,
        )
