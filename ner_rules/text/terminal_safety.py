"""Escapes the control characters in users' text, so that printing the text cannot drive a terminal."""

import re

_CONTROL = re.compile("[\0-\x08\x0b-\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")


def printable(text: str) -> str:
    """Spell out control characters and direction overrides, as JSON would."""
    return _CONTROL.sub(lambda control: f"\\u{ord(control[0]):04x}", text)
