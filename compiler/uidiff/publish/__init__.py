"""Exports, imports, reports and the viewer."""
