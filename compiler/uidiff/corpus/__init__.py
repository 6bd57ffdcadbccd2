"""Where pages come from, and how they are frozen and curated."""
