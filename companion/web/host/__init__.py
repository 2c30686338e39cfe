"""The host's pages. One guard, in companion.web.guards, closes everything under /host."""
