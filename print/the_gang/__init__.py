"""The cards and tokens of The Gang."""
