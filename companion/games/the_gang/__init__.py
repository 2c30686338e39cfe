"""The Gang, by John Cooper and Kory Heath."""
