"""Annotated text: a module a format."""
