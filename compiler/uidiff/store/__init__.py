"""Builds on disk, SQL over them, and the cache."""
