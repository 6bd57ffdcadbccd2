"""Exports, and the files that Vision2Web publishes."""
