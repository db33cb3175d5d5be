"""Writes records: a truth table as readable rules, with quotes and assertions, as YAML."""
