"""Shape and layout."""
