"""Pairs gold spans with predicted spans under each criterion."""
