"""Comparisons of records with upstream code: proof, drift and replay."""
