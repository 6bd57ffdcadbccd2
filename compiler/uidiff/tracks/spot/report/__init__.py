"""The `spot` track's part of a report."""
