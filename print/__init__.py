"""Card art and page layout. Internal to Tableside: it is handed finished words and URLs."""

__all__: list[str] = []
