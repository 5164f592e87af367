"""Looking values up in tables."""
