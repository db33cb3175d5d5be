"""Compares records with another version of their engine, and takes that version in."""
