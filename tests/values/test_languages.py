"""Dates and amounts in other languages, against what Babel writes and against written-out cases."""

import datetime
import functools
import random
from decimal import Decimal

import pytest
from babel import dates, numbers, units

import ner_rules

WITH_A_PACK = ["de", "de-AT", "de-CH", "fr", "fr-CA", "fr-CH"]
WITHOUT_A_PACK = ["es", "nl", "pl", "ru", "it", "pt-BR", "da", "sv", "fi", "cs"]
SHARED_SIGNS = {"$": "USD", "dollar": "USD", "pound": "GBP", "franc": "CHF", "¥": "JPY"}


@functools.cache
def tagger(code):
    return ner_rules.load(language=code, today="2024-03-13")


def values(code, text):
    return [span.value for span in tagger(code)(text) if span.label not in ("PER", "ORG", "LOC", "MISC")]


def written(code, seed):
    """Yield what Babel writes for random dates and amounts, each with its value."""
    locale, draw = code.replace("-", "_"), random.Random(seed)
    for _ in range(12):
        day = datetime.date(1970, 1, 1) + datetime.timedelta(draw.randrange(25_000))
        for length in ("full", "long", "medium", "short"):
            yield dates.format_date(day, length, locale), day.isoformat()
        amount = Decimal(draw.randrange(10 ** draw.randint(3, 9))) / 100 * draw.choice([1, 1, -1])
        currency = draw.choice(["EUR", "USD", "GBP", "CHF"])
        value = {"amount": float(amount), "currency": currency}
        yield numbers.format_currency(amount, currency, locale=locale), value
        yield numbers.format_currency(amount, currency, locale=locale, format_type="name"), value
        large = draw.randrange(11, 999) * 10 ** draw.randint(5, 9)
        value = {"amount": large, "currency": "EUR"}
        yield numbers.format_compact_currency(large, "EUR", locale=locale, fraction_digits=2), value
        yield (
            numbers.format_compact_decimal(large, format_type="long", locale=locale, fraction_digits=2) + " EUR",
            value,
        )
        share = Decimal(draw.randrange(1, 999)) / 10
        yield numbers.format_percent(share / 100, locale=locale, decimal_quantization=False), float(share)
        yield units.format_unit(share, "kilometer", locale=locale), {"amount": float(share), "unit": "km"}
        days = draw.randrange(2, 40)
        yield units.format_unit(days, "day", locale=locale), f"P{days}D"


def with_its_code(value):
    if isinstance(value, dict) and "currency" in value:
        return {**value, "currency": SHARED_SIGNS.get(value["currency"], value["currency"])}
    return value


@pytest.mark.parametrize("code", WITH_A_PACK + WITHOUT_A_PACK)
def test_what_babel_writes_gets_its_value_or_none(code):
    found = [(text, value, list(map(with_its_code, values(code, text)))) for text, value in written(code, 0)]
    assert [row for row in found if row[2] not in ([row[1]], [None], [])] == []
    missed = [text for text, value, got in found if got != [value]]
    assert len(missed) <= (0 if code in WITH_A_PACK else 0.15 * len(found)), missed


@pytest.mark.parametrize(
    ("code", "text", "value"),
    [
        ("de", "3,5 Millionen Euro", {"amount": 3_500_000, "currency": "EUR"}),
        ("de", "2 Billionen Euro", {"amount": 2 * 10**12, "currency": "EUR"}),
        ("de", "eine halbe Million Euro", {"amount": 500_000, "currency": "EUR"}),
        ("de", "zweihundertfünfzig Euro", {"amount": 250, "currency": "EUR"}),
        ("de", "1.234 €", {"amount": 1234, "currency": "EUR"}),
        ("de", "350 TEUR", {"amount": 350_000, "currency": "EUR"}),
        ("de", "TCHF 1.250", {"amount": 1_250_000, "currency": "CHF"}),
        ("de", "T€ 12,5", {"amount": 12_500, "currency": "EUR"}),
        ("en", "MEUR 4.5", {"amount": 4_500_000, "currency": "EUR"}),
        ("en", "5-7 kUSD", {"min": 5000, "max": 7000, "currency": "USD"}),
        ("en", "TEUR350", {"amount": 350_000, "currency": "EUR"}),
        ("en", "k€ 350", {"amount": 350_000, "currency": "EUR"}),
        ("en", "T€ (350)", {"amount": -350_000, "currency": "EUR"}),
        ("de", "k€ 350", {"amount": 350_000, "currency": "EUR"}),
        ("de", "3 M€", {"amount": 3_000_000, "currency": "EUR"}),
        ("sv", "300 MSEK", {"amount": 300_000_000, "currency": "SEK"}),
        ("de", "5,- €", {"amount": 5, "currency": "EUR"}),
        ("de", "dreiundzwanzig Prozent", 23),
        ("de", "anderthalb Stunden", "PT1H30M"),
        ("de", "1.–3. April 2024", "2024-04-01/2024-04-03"),
        ("de", "03.04.2022", "2022-04-03"),
        ("de", "14.30 Uhr", "14:30"),
        ("de", "8 Uhr abends", "20:00"),
        ("de", "vor zwei Tagen", "2024-03-11"),
        ("de", "letzte Woche", "2024-W10"),
        ("de", "vorgestern", "2024-03-11"),
        ("fr", "3,5 millions d'euros", {"amount": 3_500_000, "currency": "EUR"}),
        ("fr", "2 Md€", {"amount": 2 * 10**9, "currency": "EUR"}),
        ("fr", "quatre-vingt-dix-sept euros", {"amount": 97, "currency": "EUR"}),
        ("fr", "deux cent soixante et onze euros", {"amount": 271, "currency": "EUR"}),
        ("fr", "cinq pour cent", 5),
        ("fr", "sept jours", "P7D"),
        ("fr", "7 sept. 2021", "2021-09-07"),
        ("fr", "1er mai dernier", "--05-01"),
        ("fr", "14h30", "14:30"),
        ("fr", "il y a deux jours", "2024-03-11"),
        ("fr", "semaine prochaine", "2024-W12"),
        ("es", "2 mil millones de euros", {"amount": 2 * 10**9, "currency": "EUR"}),
        ("es", "5 mil euros", {"amount": 5000, "currency": "EUR"}),
        ("es", "mar 2021", "2021-03"),
        ("pl", "120 złotych", {"amount": 120, "currency": "PLN"}),
        ("es", "2 millones 500 mil euros", {"amount": 2_500_000, "currency": "EUR"}),
        ("pl", "2 mln 500 tys. zł", {"amount": 2_500_000, "currency": "PLN"}),
        ("ru", "5 тыс. руб.", {"amount": 5000, "currency": "RUB"}),
        ("fr", "deux millions et demi d’euros", {"amount": 2_500_000, "currency": "EUR"}),
        ("de", "3 Euro 50", {"amount": 3.5, "currency": "EUR"}),
        ("pl", "12 zł 50 gr", None),
        ("fr", "trois euros cinquante", None),
        ("nl", "€ 50,00-", {"amount": -50, "currency": "EUR"}),
        ("nl", "14.30 uur", "14:30"),
        ("nl", "9 uur", None),
        ("es", "5:30 p. m.", "17:30"),
        ("es", "5:30 de la tarde", "17:30"),
        ("ru", "8 часов вечера", "20:00"),
        ("de", "1 Uhr mittags", "13:00"),
        ("fr", "8 heures et demie du soir", None),
        ("nl", "3 okt. 2024", "2024-10-03"),
        ("es", "15-ene-2024", "2024-01-15"),
        ("ru", "«15» марта 2024", "2024-03-15"),
        ("fr", "deux ans et demi", "P2Y6M"),
        ("de", "03.04.58", None),
        ("en", "14-Mar-55", None),
        ("en-GB", "03/04/2022", "2022-04-03"),
        ("en-US", "03/04/2022", "2022-03-04"),
    ],
)
def test_value(code, text, value):
    assert [(span.text, span.value) for span in tagger(code)(text)] == [(text, value)]


@pytest.mark.parametrize(
    ("code", "text", "amounts"),
    [
        ("en", "in TEUR 2023 2022", []),
        ("en", "Revenue 2023 TEUR 2022 TEUR", []),
        ("en", "EUR 31 Dec 2023 31 Dec 2022", []),
        ("en", "from kEUR 500 to 2 MEUR", [500_000, 2_000_000]),
        ("de", "T€ 31. Dezember 2023", []),
        ("de", "Es waren 350 TEUR 2022.", [350_000]),
        ("de", "Umsatz TEUR 350 TEUR 400 TEUR 500", [350_000, 400_000, 500_000]),
        ("de", "Umsatz 350 TEUR 400 TEUR 500 TEUR", [350_000, 400_000, 500_000]),
        ("sv", "MSEK 2023 2022", []),
    ],
)
def test_the_headings_and_rows_of_a_report(code, text, amounts):
    spans = tagger(code)(text)
    assert [span.value["amount"] for span in spans if span.label == "MONEY"] == amounts
