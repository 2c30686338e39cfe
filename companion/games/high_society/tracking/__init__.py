"""Turns what a camera saw of High Society into proposed moves. No pictures, and no web."""
