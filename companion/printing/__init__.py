"""Turns the catalogues and the host’s settings into what the print package is handed."""
