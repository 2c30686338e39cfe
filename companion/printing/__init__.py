"""Turns an order and the host's settings into pages, with the print package."""
