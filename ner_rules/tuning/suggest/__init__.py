"""Finds the causes of a pack's errors, and suggests, measures and applies changes."""
