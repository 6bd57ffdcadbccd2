"""Which frozen pages are kept, and what is known about them."""
