"""The kinds of source. Each lists its pages without opening them."""
