"""Running models, judging their answers, and statistics."""
