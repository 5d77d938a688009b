"""Scores one set of spans against another, as docs/scoring.md defines it. Knows only Documents."""
