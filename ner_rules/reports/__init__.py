"""Lays out the results of the tuning tools as blocks, which `display` draws."""
