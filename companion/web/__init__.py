"""The Flask app: a blueprint an area."""
