"""Amounts as Babel formats them for a dozen locales are read whole, and with the right value."""

import random
import re
from decimal import Decimal

import pytest
from babel import numbers

import ner_rules

CURRENCIES = {
    "en_US": "USD",
    "en_GB": "GBP",
    "en_IN": "INR",
    "en_ZA": "ZAR",
    "de_DE": "EUR",
    "de_CH": "CHF",
    "fr_FR": "EUR",
    "es_ES": "EUR",
    "nl_NL": "EUR",
    "pt_BR": "BRL",
    "pl_PL": "PLN",
    "sv_SE": "SEK",
    "ru_RU": "RUB",
    "tr_TR": "TRY",
}
FRAMES = ["It came to {} in all.", "Total: {}", "In 2019 {} was the figure.", "Item\t3\t{}\t7", "({})"]


def samples(rng, locale):
    """Yield a spelling and its value."""
    for _ in range(60):
        amount = Decimal(rng.randrange(1, 10 ** rng.randint(2, 10))) / 100 * rng.choice([1, 1, 1, -1])
        yield numbers.format_currency(amount, rng.choice([CURRENCIES[locale], "EUR", "USD"]), locale=locale), amount
        share = Decimal(rng.randrange(-999, 20_000)) / 10
        pattern = numbers.Locale.parse(locale).percent_formats[None].pattern.replace("0", "0.#")
        yield numbers.format_percent(share / 100, pattern, locale=locale), share
        size = Decimal(rng.randrange(1, 10 ** rng.randint(1, 9))) / 10 ** rng.randint(0, 3)
        yield f"{numbers.format_decimal(size, locale=locale)} {rng.choice(['kg', 'mg', 'km', 'mL'])}", size


@pytest.mark.parametrize("locale", CURRENCIES)
def test_no_value_is_wrong_and_nearly_all_are_read(locale, write):
    rng = random.Random(locale)
    english = ner_rules.load("en")
    is_comma = numbers.get_decimal_symbol(locale) == ","
    native = ner_rules.load(write("pack.yaml", "extends: en\ndecimal_mark: comma")) if is_comma else english
    right = total = 0
    for spelling, expected in samples(rng, locale):
        is_ambiguous = re.fullmatch(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*", spelling)
        written = rng.choice([spelling, " ".join(spelling.split())])  # or with plain spaces
        found = (native if is_ambiguous else english)(rng.choice(FRAMES).format(written))
        values = [
            span.value for span in found if span.label in ("MONEY", "PERCENT", "QUANTITY") and span.value is not None
        ]
        amounts = [value["amount"] if isinstance(value, dict) else value for value in values]
        assert amounts in ([], [float(expected)]), written
        right, total = right + len(amounts), total + 1
    assert right >= 0.98 * total
