"""High Society, by Reiner Knizia."""
