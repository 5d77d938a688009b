"""Superscripts, which as plain text would join the word before them."""

_RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")


def superscript(text: str, before: str) -> str:
    """Return raised text so that a note's mark or exponent does not join the word `before`: `Merkel¹`, `m²`.

    `1st`, `McDonald` and `Ca2+` stay whole.
    """
    if text[:1].isalpha():
        return " " + text if before[-3:].isalpha() and len(before) > 2 and before[-1].islower() else text
    return text if text.startswith("[") or text.endswith(("+", "-", "−")) else text.translate(_RAISED)
