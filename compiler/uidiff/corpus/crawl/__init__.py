"""Listing and fetching pages from the web, politely and once: every answer is pinned."""
