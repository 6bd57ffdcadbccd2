"""Scores with intervals, comparisons between runs and judges, and fitted thresholds. Every track shares them."""
