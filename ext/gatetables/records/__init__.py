"""YAML files as a typed, immutable catalog, with a file and line on everything."""
