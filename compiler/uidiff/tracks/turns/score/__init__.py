"""Scoring a turn of `repair` or `rebuild`."""
