from unittest.mock import patch


def undrawn_pdfs():
    """For a test that writes the static site, whose forty PDFs take seconds to draw."""
    return patch("companion.printing.job.Job.pdf", lambda _: b"%PDF")
