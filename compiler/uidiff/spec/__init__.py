"""Specs: YAML with positions, inheritance, models and the expression language."""
