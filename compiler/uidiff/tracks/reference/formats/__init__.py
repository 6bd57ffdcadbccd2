"""Exports, and the files that RefCraft publishes."""
