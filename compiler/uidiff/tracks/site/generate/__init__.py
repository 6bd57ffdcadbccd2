"""How a page, a site or an application becomes a task."""
