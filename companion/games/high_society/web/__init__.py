"""High Society's own routes. Set-up and the table are served by companion.web.table."""
