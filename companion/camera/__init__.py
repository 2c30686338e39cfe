"""Cameras that follow live games: a phone that posts frames, a webcam, or one photo."""
