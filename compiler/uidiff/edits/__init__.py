"""The kinds of edit that operators are written in, and their descriptions."""
