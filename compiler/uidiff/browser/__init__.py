"""Chromium, made repeatable."""
