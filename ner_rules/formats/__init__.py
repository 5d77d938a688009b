"""Text, gold and dictionary files: a module a format, and `registry`, the one table that picks it."""
