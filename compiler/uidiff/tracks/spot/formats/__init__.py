"""Exports, and the files that DiffSpot publishes."""
