"""Matches pattern rules and regex rules on a text."""
