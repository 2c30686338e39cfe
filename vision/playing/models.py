"""The shipped networks that read ordinary playing cards."""

from pathlib import Path

from vision.models import Models

WEIGHTS = Path(__file__).parent / "weights"
MODELS = Models(WEIGHTS)
