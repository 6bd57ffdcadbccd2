"""Turns a page into a task of defects to fix."""
