"""The lines of a text, whichever system ended them."""

import re


def line_end(text: str) -> str:
    """Return the line end that the text uses."""
    found = re.search(r"\r\n?|\n", text)
    return found[0] if found else "\n"


def split_lines(text: str) -> list[str]:
    """Split where an editor would. `str.splitlines` also splits at characters that JSON may hold."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.split("\n")


def count_breaks(text: str, start: int, end: int) -> int:
    """Count the line breaks that end from `start` up to `end`, in any of the three conventions."""
    return text.count("\n", start, end) + text.count("\r", start, end) - text.count("\r\n", start, end + 1)
