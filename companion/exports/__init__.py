"""Games on their way out of the café's history, and back in."""
