"""What `en` makes of amounts, times and identifiers as people write them."""

import datetime

import pytest

import ner_rules
from helpers import ROOT


@pytest.fixture(scope="module")
def english():
    return ner_rules.load("en", today=datetime.date(2024, 3, 13))  # a Wednesday


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (".75 mL", {"amount": 0.75, "unit": "mL"}),
        ("250 mg/5 mL", {"amount": 250, "unit": "mg/5 mL"}),
        ("3×10⁸ m/s", {"amount": 300_000_000, "unit": "m/s"}),
        ("7.5 ± 0.5 kg", {"amount": 7.5, "tolerance": 0.5, "unit": "kg"}),
        ("3/16 inch", {"amount": 0.1875, "unit": "in"}),
        ("2-1/2 inches", {"amount": 2.5, "unit": "in"}),
        ("₹1.2 Cr", {"amount": 12_000_000, "currency": "INR"}),
        ("Rs 12 lakhs 50 thousand", {"amount": 1_250_000, "currency": "Rs"}),
        ("1,5 Mio. EUR", {"amount": 1_500_000, "currency": "EUR"}),
        ("12€50", {"amount": 12.5, "currency": "EUR"}),
        ("Twenty and 50/100 Dollars", {"amount": 20.5, "currency": "dollar"}),
        ("ten to five pm", None),
        ("a year ago today", None),
        ("120/80 mmHg", None),
        ("5 ft 11 in", None),
        ("500-1 000 kg", {"min": 500, "max": 1000, "unit": "kg"}),
        ("a hundred and twenty-five thousand dollars", {"amount": 125_000, "currency": "dollar"}),
        ("one point two five billion euros", {"amount": 1_250_000_000, "currency": "EUR"}),
        ("$(1,200)", {"amount": -1200, "currency": "$"}),
        ("-US$5", {"amount": -5, "currency": "USD"}),
        ("20 Moroccan dirhams", {"amount": 20, "currency": "MAD"}),
        ("between 5 and 8 million euros", {"min": 5_000_000, "max": 8_000_000, "currency": "EUR"}),
        ("$900 to $1.2 million", None),
        ("10-12%", {"min": 10, "max": 12}),
        ("±3%", None),
        ("sixty (60) days", "P60D"),
        ("sixty (30) days", None),
        ("a year and a half", "P1Y6M"),
        ("two hours and 5 minutes", "PT2H5M"),
        ("2-3 weeks", {"min": "P2W", "max": "P3W"}),
        ("ten working days", None),
        ("28 December to 3 January 2020", "2019-12-28/2020-01-03"),
        ("11-1pm", "11:00/13:00"),
        ("10:00-11:00", "10:00/11:00"),
        ("09:15:02,120 -0700", "09:15:02.120-07:00"),
        ("3 pm CST", "15:00"),
        ("tonight at 9", "21:00"),
        ("the day after tomorrow", "2024-03-15"),
        ("two weeks ago", "2024-02-28"),
        ("last Friday", "2024-03-08"),
        ("next Monday", "2024-03-18"),
        ("next Friday", None),
        ("last May", "2023-05"),
        ("3 May last year", "2023-05-03"),
        ("three days later", None),
    ],
)
def test_one_span_with_its_value(english, text, value):
    assert [(span.text, span.value) for span in english(f"It said {text} there.")] == [(text, value)]


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("In 2019 150 kg, then 5, 10 and 20 mg", ["2019", "150 kg", "20 mg"]),
        ("5,00 € 7,50 € 9,00 €", ["5,00 €", "7,50 €", "9,00 €"]),
        ("EUR 5.00 EUR 7.00 and $4.00 $8.00", ["EUR 5.00", "EUR 7.00", "$4.00", "$8.00"]),
        ("-500 mg at night\n-rest", ["500 mg"]),
        ("call +47 22 55 01 43 100 times", ["+47 22 55 01 43"]),
        ("pay BE68 5390 0754 7034 1500 now", ["BE68 5390 0754 7034"]),
        ("SpO2 100% and they pay us $25", ["SpO2", "100%", "$25"]),
        ("the third may be late", []),
    ],
)
def test_neighbours_stay_apart(english, text, spans):
    assert [span.text for span in english(text)] == spans


def test_no_day_is_assumed(run, write):
    assert ner_rules.load("en")("It came yesterday.")[0].value is None
    assert (
        '"2024-02-29"'
        in run("extract", write("a.txt", "It came yesterday."), "--today", "2024-03-01", "-f", "jsonl").out
    )
    assert "as in 2024-03-15" in run("extract", "a.txt", "--today", "1/3/24").err


def test_a_relabelled_entity_keeps_its_value(write):
    rule = "{id: total, label: TOTAL, action: relabel, pattern: 'total \":\" <MONEY>'}"
    extractor = ner_rules.load(write("pack.yaml", f"extends: en\nphases: [{{name: fields, rules: [{rule}]}}]"))
    assert [(span.label, span.value["amount"]) for span in extractor("Total: $5")] == [("TOTAL", 5)]


def test_everyday_documents(english):
    gold = ner_rules.read(ROOT / "eval/gold/everyday.sgml")
    assert (
        ner_rules.evaluate(gold, english, labels="DATE,TIME,MONEY,PERCENT,QUANTITY,PHONE,EMAIL,URL,IBAN")[
            "exact"
        ].micro.f1
        > 0.95
    )
    assert ner_rules.evaluate(gold, english, labels="PER,ORG,LOC")["exact"].micro.f1 > 0.75
    for document in gold:
        crossing = {span.text for span in english(document.text) if "\n" in span.text or "\t" in span.text}
        assert crossing <= {span.text for span in document.spans}


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("Refund\t($950.00)\t$300.00-\t1.234,56- EUR", [-950, -300, -1234.56]),
        ("It was cheap ($950.00) then.", [950]),
        ("> The board was told that the work comes to $2.5\n> million in all.", [2_500_000]),
    ],
)
def test_layout_decides_an_amount(english, text, amounts):
    assert [span.value["amount"] for span in english(text)] == amounts
