"""Each parser on a table of texts, and on random values written out by the standard library."""

import datetime
import json
import random

import pytest

from ner_rules.values import PARSERS, parse
from ner_rules.values.conventions import Conventions


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,200.5", 1200.5),
        ("12,00,000", 1_200_000),
        ("−4", -4),
        ("1½", 1.5),
        ("2 3/4", 2.75),
        ("1.1 billion", 1_100_000_000),
        ("Twenty-five", 25),
        ("nineteen hundred and five", 1905),
        ("two million three hundred thousand and one", 2_300_001),
        ("five thousand million", 5_000_000_000),
        ("half a million", 500_000),
        ("a quarter of a million", 250_000),
        ("two and a half lakh", 250_000),
        ("1,5", 1.5),
        ("1/0", None),
        ("five six", None),
        ("twenty-one two", None),
        ("million", None),
        ("10-12", {"min": 10, "max": 12}),
    ],
)
def test_number(text, value):
    assert repr(parse("number", Conventions(), text)) == repr(value)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Monday, 3rd of May 2021", "2021-05-03"),
        ("Sept. 3, 2021", "2021-09-03"),
        ("the twenty-first of June", "--06-21"),
        ("June twenty-one, nineteen ninety", "1990-06-21"),
        ("3-May-21", "2021-05-03"),
        ("May-3-2021", "2021-05-03"),
        ("2021/may/03", "2021-05-03"),
        ("May 2021", "2021-05"),
        ("May '98", "1998-05"),
        ("11/2020", "2020-11"),
        ("2021", "2021"),
        ("two thousand and five", "2005"),
        ("AD 1066", "1066"),
        ("October", "--10"),
        ("29 February", "--02-29"),
        ("29 February 2021", None),
        ("0 May 2021", None),
        ("2021-13-01", None),
        ("1200 BC", None),
        ("May 10-12", "--05-10/--05-12"),
        ("4-6 June 2019", "2019-06-04/2019-06-06"),
        ("May 10 to 12", "--05-10/--05-12"),
        ("early May 2021", None),
        ("next May", None),
        ("3 May of that year", None),
        ("Monday", None),
        ("three years", None),
    ],
)
def test_date(text, value):
    assert parse("date", Conventions(), text) == value


@pytest.mark.parametrize(
    ("text", "order", "value"),
    [
        ("03/04/2021", None, None),
        ("03/04/2021", "dmy", "2021-04-03"),
        ("03/04/2021", "mdy", "2021-03-04"),
        ("04/04/2021", None, "2021-04-04"),
        ("13.04.21", None, "2021-04-13"),
        ("13/04/2021", "mdy", "2021-04-13"),
        ("2021-03-04", "dmy", "2021-03-04"),
        ("3/4", "dmy", "--04-03"),
    ],
)
def test_date_order_settles_only_what_is_ambiguous(text, order, value):
    assert parse("date", Conventions(order), text) == value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3:30 p.m.", "15:30"),
        ("5.30pm EST", "17:30-05:00"),
        ("12am", "00:00"),
        ("12 pm", "12:00"),
        ("08:00:15 UTC", "08:00:15+00:00"),
        ("0600 hours", "06:00"),
        ("seven thirty in the evening", "19:30"),
        ("11 at night", "23:00"),
        ("2 o'clock at night", "02:00"),
        ("a quarter to midnight", "23:45"),
        ("ten past 9pm", "21:10"),
        ("noon", "12:00"),
        ("six o'clock", None),
        ("half past two", None),
        ("3:30", None),
        ("25:00", None),
        ("14:00 am", None),
        ("tonight", None),
    ],
)
def test_time(text, value):
    assert parse("time", Conventions(), text) == value


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("US$3.5m", 3_500_000, "USD"),
        ("$3.5 million", 3_500_000, "$"),
        ("$20 CAD", 20, "CAD"),
        ("A$5", 5, "AUD"),
        ("a million Japanese yen", 1_000_000, "JPY"),
        ("5 U.S. dollars", 5, "USD"),
        ("EUR 1,200", 1200, "EUR"),
        ("£2bn", 2_000_000_000, "GBP"),
        ("¥500", 500, "¥"),
        ("Rs. 5 crore", 50_000_000, "Rs"),
        ("forty pesos", 40, "peso"),
        ("two dollars and fifty cents", 2.5, "dollar"),
        ("a dollar", 1, "dollar"),
        ("50 cents", 50, "cent"),
    ],
)
def test_money(text, amount, currency):
    assert parse("money", Conventions(), text) == {"amount": amount, "currency": currency}


@pytest.mark.parametrize(
    ("text", "amount", "unit"),
    [
        ("5km", 5, "km"),
        ("five kilometers", 5, "km"),
        ("12-mile", 12, "mi"),
        ("-5 °C", -5, "°C"),
        ("70 degrees Fahrenheit", 70, "°F"),
        ("40 sq. ft", 40, "ft²"),
        ("40 m²", 40, "m²"),
        ("60 miles an hour", 60, "mph"),
        ("90 km/h", 90, "km/h"),
        ("3 furlongs", 3, "furlongs"),
    ],
)
def test_quantity(text, amount, unit):
    assert parse("quantity", Conventions(), text) == {"amount": amount, "unit": unit}


@pytest.mark.parametrize(("text", "value"), [("5%", 5), ("-0.3 %", -0.3), ("twenty-five per cent", 25)])
def test_percent(text, value):
    assert parse("percent", Conventions(), text) == value


@pytest.mark.parametrize(
    ("parser", "text"),
    [("money", "£5-$10"), ("money", "5"), ("percent", "10-12"), ("quantity", "3 kg to 4 km")],
)
def test_a_mixed_range_or_a_bare_number_has_no_value(parser, text):
    assert parse(parser, Conventions(), text) is None


@pytest.mark.parametrize(
    ("parser", "order", "written", "meant"),
    [
        ("date", None, "%A, %d %B %Y", "%Y-%m-%d"),
        ("date", None, "%a %b. %d, %Y", "%Y-%m-%d"),
        ("date", None, "%d-%b-%y", "%Y-%m-%d"),
        ("date", None, "%B %Y", "%Y-%m"),
        ("date", None, "%B %d", "--%m-%d"),
        ("date", "dmy", "%d.%m.%Y", "%Y-%m-%d"),
        ("date", "mdy", "%m/%d/%y", "%Y-%m-%d"),
        ("time", None, "%I:%M %p", "%H:%M"),
        ("time", None, "%H:%M:%S", "%H:%M:%S"),
    ],
)
def test_reads_back_what_strftime_writes(parser, order, written, meant):
    rng = random.Random(0)
    for _ in range(500):
        moment = datetime.datetime(1969, 1, 1) + datetime.timedelta(seconds=rng.randrange(70 * 365 * 86_400))
        assert parse(parser, Conventions(order), moment.strftime(written)) == moment.strftime(meant)


def test_reads_back_what_format_writes():
    rng = random.Random(0)
    for _ in range(500):
        amount = rng.randrange(10 ** rng.randint(1, 12)) / 100
        assert parse("money", Conventions(), f"€{amount:,.2f}") == {"amount": amount, "currency": "EUR"}


@pytest.mark.parametrize("parser", PARSERS)
def test_any_text_gives_json_or_nothing(parser):
    pieces = "0 00 7 12 31 2021 99999999999999999999 1/0 ½ ٣ ² - / . , : $ % may a and half twenty million pm past km"
    pieces += " to ± e ^ ( ) days ago cents point"
    rng = random.Random(0)
    texts = ["", " ", "9" * 100_000, "9" * 150 + " trillion" * 5, "hundred " * 20_000, "million " * 24]
    texts += [rng.choice(["", " "]).join(rng.choices(pieces.split(), k=rng.randint(1, 6))) for _ in range(5000)]
    for text in texts:
        json.dumps(parse(parser, Conventions("dmy", today="2024-03-13"), text), allow_nan=False)
