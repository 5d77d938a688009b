"""Matches that differ from their entry in inflection, spelling or word order."""
