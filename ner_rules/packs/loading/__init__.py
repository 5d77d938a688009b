"""Reads pack files, merges them and resolves their names into a `Pack`."""
