"""Scoring a reply about a pair."""
