"""Turns YAML files and pattern syntax into a checked, typed `Pack`. Nothing here matches any text."""
