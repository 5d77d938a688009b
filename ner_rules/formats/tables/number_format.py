"""A spreadsheet's numbers as they are displayed: 274 in the format `00000` is `00274`."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

# A currency, another instruction or padding, quoted or escaped text, or any one character.
_TOKEN = re.compile(r'\[\$([^]-]*)[^]]*\]|\[[^]]*\]|[_*].|"([^"]*)"|\\(.)|(.)')
_PLACE = "\0"  # stands for a digit among the literal text
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def displayed(number: float, format: str) -> str:
    """Return a number as an Excel format displays it.

    Digits, groups, decimals, percent and literal text are supported. Any other format gives the plain number.
    """
    sections = format.split(";")
    is_negative_section = number < 0 and len(sections) > 1
    limit = re.match(r"\[<=(\d{1,15})\]", format)  # as a short telephone number has a section of its own
    is_past_limit = limit is not None and number > int(limit[1]) and len(sections) > 1
    section = sections[1] if is_negative_section or is_past_limit else sections[0]
    tokens = _TOKEN.findall(section)
    signs = "".join(token[3] for token in tokens)
    shape = re.fullmatch(r"[^#0?.,A-Za-z]*([#0](?:[-#0,() ]*[#0])?)(?:\.(0*)(#*))?[^#0?.,A-Za-z]*", signs)
    if not shape or len(signs) > 60 or not abs(number) < 1e15:
        return str(number).removesuffix(".0")
    whole, least, further = shape[1], shape[2] or "", shape[3] or ""
    amount = abs(Decimal(str(number))) * (100 if "%" in signs else 1)
    rounded = amount.quantize(Decimal(10) ** -len(least + further), context=_EXACT)
    digits, _, decimals = f"{rounded:f}".partition(".")
    digits = f"{int(digits):,}" if "," in whole else digits.lstrip("0").zfill(max(1, whole.count("0")))
    decimals = decimals.rstrip("0").ljust(len(least), "0")

    # The digits fill their places from the right, and the first place takes those that are left over.
    count = whole.count("0") + whole.count("#")
    fills = [digits[: max(0, len(digits) - count + 1)], *digits[-(count - 1) :].rjust(count - 1, _PLACE)][:count]
    if decimals:
        fills[-1] += f".{decimals}"
    places = iter(fills)
    text = ""
    for *literals, sign in tokens:
        if sign in ("0", "#"):
            text += next(places, "")
        elif sign not in (",", "."):
            text += "".join([*literals, sign])
    sign = "-" if number < 0 and not is_negative_section else ""
    return sign + text.replace(_PLACE, "").strip()
