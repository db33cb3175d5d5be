"""Runs an engine's own kernel selection on simulated devices."""
