"""Errors, hashing, seeds and file plumbing."""
