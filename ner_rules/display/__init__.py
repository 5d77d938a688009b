"""Draws tables, charts and highlighted text for a terminal, Markdown and HTML. It imports none of the results."""
