"""YAML and pattern syntax to a checked, typed Pack. Nothing here matches any text."""
