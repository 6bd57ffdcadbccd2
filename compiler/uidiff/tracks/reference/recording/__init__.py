"""From a page to a reference: its frames, and the traits that they show."""
