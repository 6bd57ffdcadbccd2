"""What `repair` and `rebuild` share: a page that is damaged step by step, and posed in reverse."""
