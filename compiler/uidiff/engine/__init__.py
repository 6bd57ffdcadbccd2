"""Selection of items, and the workers that make them."""
