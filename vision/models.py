"""Loads the shipped networks, each once and only when it is first needed.

onnxruntime runs them where it is installed and loads. Elsewhere OpenCV does, more slowly.
"""

import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from vision.pixels import Array

Network = Callable[[Array], Array]


class Models:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._networks: dict[str, Network] = {}
        self._loading = threading.Lock()

    def run(self, name: str, pictures: Array) -> Array:
        """A network's answers to a batch of pictures, given as rows, columns and colours."""
        with self._loading:
            if name not in self._networks:
                load = load_with_onnxruntime if has_onnxruntime() else load_with_opencv
                # As bytes, since OpenCV cannot open a Korean path on Windows.
                self._networks[name] = load((self._folder / f"{name}.onnx").read_bytes())
        return self._networks[name](pictures)


@cache
def has_onnxruntime() -> bool:
    """It has no wheel for some Pythons, and on Windows it needs the Visual C++ runtime to load."""
    try:
        import onnxruntime
    except (ImportError, OSError):
        return False
    onnxruntime.disable_telemetry_events()  # older Windows builds ignore ORT_DISABLE_TELEMETRY
    return True


def load_with_onnxruntime(weights: bytes) -> Network:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # One thread a photo: the server reads several at once, and taps must not wait for them.
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
    return lambda pictures: np.asarray(session.run(None, {"pictures": pictures})[0])


def load_with_opencv(weights: bytes) -> Network:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))
    in_use = threading.Lock()  # the net holds its input and its layers' results

    def run(pictures: Array) -> Array:
        with in_use:
            net.setInput(pictures)
            return net.forward()

    return run
