"""How a turn of `repair` or `rebuild` is scored."""
