"""Listing and fetching pages from the web, within robots.txt and rate limits; every response is pinned."""
