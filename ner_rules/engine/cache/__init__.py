"""Keeps compiled packs on disk, so that a process starts quickly."""
