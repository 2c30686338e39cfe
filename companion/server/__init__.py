"""One process that serves the pages, the streams and HTTPS."""
