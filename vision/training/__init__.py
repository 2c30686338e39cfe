"""Makes the shipped playing-card weights. Never imported at run time."""
