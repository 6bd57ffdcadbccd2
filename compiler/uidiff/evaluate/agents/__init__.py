"""Agents that work in a folder: what they are given, how they are run, and what they leave."""
