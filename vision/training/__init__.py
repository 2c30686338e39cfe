"""Makes the shipped weights. Never imported at run time."""
