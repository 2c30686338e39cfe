"""Teaching a boxed High Society to the card reader."""
