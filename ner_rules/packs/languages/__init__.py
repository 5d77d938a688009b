"""Makes a `Language` from its code or its file, and from what CLDR and spaCy know of it."""
