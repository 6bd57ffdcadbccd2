"""The first level: one page on several devices."""
