"""Sums of money: an amount, and a currency named no more exactly than the text names it."""

from decimal import Decimal

from ner_rules.values.numbers import read, simplest, words

# The ways of writing each currency that can mean no other.
_FORMS = {
    "AED": "uae dirham",
    "ARS": "argentine peso",
    "AUD": "a $, au $, australian dollar",
    "BRL": "r $, reais, brazilian real",
    "BTC": "₿, bitcoin",
    "CAD": "c $, ca $, canadian dollar",
    "CHF": "swiss franc",
    "CLP": "chilean peso",
    "CNY": "yuan, renminbi, rmb",
    "COP": "colombian peso",
    "CZK": "koruna, czech crown",
    "DEM": "deutschmark, deutsche mark, german mark",
    "DKK": "danish krone, danish kroner, danish crown",
    "EGP": "egyptian pound",
    "EUR": "€, euro",
    "FRF": "french franc",
    "GBP": "£, quid, sterling, pounds sterling, british pound",
    "GEL": "₾",
    "HKD": "hk $, hong kong dollar",
    "HUF": "forint",
    "IDR": "rupiah",
    "ILS": "₪, shekel",
    "INR": "₹, indian rupee",
    "JPY": "円, yen",
    "KES": "kenyan shilling",
    "KRW": "₩, korean won, south korean won",
    "KWD": "kuwaiti dinar",
    "MXN": "mex $, mexican peso",
    "MYR": "ringgit",
    "NGN": "₦, naira",
    "NOK": "norwegian krone, norwegian kroner, norwegian crown",
    "NZD": "nz $, new zealand dollar",
    "PHP": "₱, philippine peso",
    "PKR": "pakistani rupee",
    "PLN": "zloty",
    "RUB": "₽, russian rouble, russian ruble",
    "SAR": "saudi riyal",
    "SEK": "swedish krona, swedish kronor, swedish crown",
    "SGD": "s $, sg $, singapore dollar",
    "THB": "฿, baht",
    "TRY": "₺, turkish lira",
    "TWD": "nt $, taiwan dollar",
    "UAH": "₴, hryvnia",
    "USD": "us $, us dollar, american dollar, united states dollar",
    "VND": "₫, dong",
    "ZAR": "rand",
}
_CODES = {form: code for code, forms in _FORMS.items() for form in (code.lower(), *forms.split(", "))}
# Beside a currency, a letter can stand for the scale.
_SHORT_SCALES = {"k": "thousand", "m": "million", "mm": "million", "b": "billion"}
_HUNDREDTHS = ("cent", "cents", "pence")


def parse_money(text: str) -> dict[str, str | float] | None:
    """Read "US$3.5m" as 3500000 USD. A sign or word that several currencies share is returned as it is."""
    parts = [_SHORT_SCALES.get(word, word) for word in words(text.lower().replace("u.s.", "us")) if word != "."]
    if len(parts) == 2 and parts[0] == "a":  # "a dollar"
        parts[0] = "one"
    found = _longest_number(parts)
    if found is None:
        return None
    start, amount, end = found
    before, after = parts[:start], parts[end:]
    if len(after) > 2 and after[-1] in _HUNDREDTHS and (change := _longest_number(after)):
        place, hundredths, _ = change
        amount += hundredths / 100
        after = [word for word in after[:place] if word != "and"]
    currency = _currency(before, after)
    return {"amount": simplest(amount), "currency": currency} if currency else None


def _longest_number(parts: list[str]) -> tuple[int, Decimal, int] | None:
    """Return the start, value and end of the first number. No currency's name before it has over three words."""
    for start in range(4):
        for end in range(len(parts), start, -1):
            if (amount := read(parts[start:end])) is not None:
                return start, amount, end
    return None


def _currency(before: list[str], after: list[str]) -> str | None:
    # A second number makes it a range.
    if any(word == "-" or read([word]) is not None for word in before + after):
        return None
    names = [" ".join(side) for side in (after, before) if side]
    for name in names:
        first, last = name.split()[0], name.split()[-1]
        # The whole name, the yen of "Japanese yen", or the code of "NZD$".
        for form in (name, name.removesuffix("s"), last, last.removesuffix("s"), first):
            if form in _CODES:
                return _CODES[form]
    if not names:
        return None
    return "Rs" if names[-1] == "rs" else names[-1].removesuffix("s")
