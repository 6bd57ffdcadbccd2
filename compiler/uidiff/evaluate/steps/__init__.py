"""Exact steps on a live page, and a model that acts through them."""
