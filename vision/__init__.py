"""Pixels in, sightings out. Internal to Tableside: it knows no rules and no web."""

import os

# onnxruntime reports to Microsoft unless this is set when it loads. Only this package imports it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__all__: list[str] = []
