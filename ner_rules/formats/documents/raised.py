"""Superscripts, which as plain text would join the word before them."""

_RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")


def superscript(text: str) -> str:
    """A note's number or an exponent stays raised, as in `Merkel¹` and `m²`, and the ending of `1st` stays on."""
    if text in ("st", "nd", "rd", "th"):
        return text
    if text[:1].isalpha():
        return " " + text
    return text if text.startswith("[") else text.translate(_RAISED)
