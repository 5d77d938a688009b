"""Searches the gold for the rules that correct most errors."""
