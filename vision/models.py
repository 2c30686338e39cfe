"""Loads the shipped networks, each once and only when it is first needed."""

import threading
from pathlib import Path
from typing import Any

import numpy as np

from vision.pixels import Array


class Models:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sessions: dict[str, Any] = {}
        self._loading = threading.Lock()

    def run(self, name: str, pictures: Array) -> Array:
        """A network's answers to a batch of pictures, given as rows, columns and colours."""
        with self._loading:
            if name not in self._sessions:
                self._sessions[name] = self._load(name)
        return np.asarray(self._sessions[name].run(None, {"pictures": pictures})[0])

    def _load(self, name: str) -> Any:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        # One thread a photo: the server reads several at once, and taps must not wait for them.
        options.intra_op_num_threads = 1
        weights = (self._folder / f"{name}.onnx").read_bytes()
        return onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
