"""Writes a trained network as ONNX."""

from pathlib import Path
from typing import Any

import torch


def export(network: Any, example: Any, target: Path) -> None:
    free = {0: "batch"} | ({2: "rows", 3: "columns"} if target.stem == "finder" else {})
    target.parent.mkdir(parents=True, exist_ok=True)
    torch.onnx.export(
        network.eval(),
        (torch.from_numpy(example[:1]).permute(0, 3, 1, 2).contiguous(),),
        target,
        input_names=["pictures"],
        dynamic_axes={"pictures": free},
        opset_version=17,
        dynamo=False,
    )
