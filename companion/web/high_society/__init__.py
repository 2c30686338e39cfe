"""High Society's own pages. The table itself is served by companion.web.table."""

from companion.web.high_society.pages import blueprint as blueprint
