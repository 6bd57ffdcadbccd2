"""From an answer to verdicts and metrics."""
