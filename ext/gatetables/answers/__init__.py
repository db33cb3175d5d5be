"""What the catalog says: matrices, routes, assertions and look-ups."""
