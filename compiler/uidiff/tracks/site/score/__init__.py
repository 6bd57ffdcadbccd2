"""How an answer becomes verdicts, and verdicts become metrics."""
