"""Indexes raw text, and finds and counts the candidates in it."""
