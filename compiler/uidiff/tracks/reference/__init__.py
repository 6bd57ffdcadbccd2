"""RefCraft: a page from a request and visual references."""
