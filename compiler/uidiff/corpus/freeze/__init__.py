"""Turns a live page into a static, self-contained one with the same pixels."""
