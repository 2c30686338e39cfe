"""Pixels in, sightings out. Internal to Tableside: it knows no rules and no web."""

__all__: list[str] = []
