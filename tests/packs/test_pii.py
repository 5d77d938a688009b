"""The shipped pack for personal data, on whole texts. Its rules carry their own one-line examples."""

import pytest

import ner_rules
from helpers import ROOT, document, tagged


@pytest.fixture(scope="module")
def pii():
    return ner_rules.load("pii")


def test_examples_pass_and_none_is_shadowed(run):
    assert run("test", "pii", "--strict").status == 0


@pytest.mark.parametrize(
    "marked",
    [
        "first name: [X](PER)",
        "surname: [Long](PER)",
        "customer: [anna berg](PER)",
        "Customer: [BERG, ANNA](PER)",
        '{"last_name": "[Zarvath](PER)", "total": 4200}',
        "dob: [1988-05-04](BIRTH_DATE)",
        "birth date: [1988-05-04T00:00:00](BIRTH_DATE)",
        "phone: [4155550199](PHONE)",
        "zip: [62704](POSTCODE)",
        "age: [34](AGE)",
        "username: [x](USERNAME)",
        "ssn: [123456789](SSN)",
        "password: [sample](SECRET)",
        "address: [Rose Cottage](ADDRESS)",
    ],
)
def test_a_label_gives_its_value_away(pii, marked):
    assert tagged(pii, document(marked).text) == marked


@pytest.mark.parametrize(
    "marked",
    [
        "Ship to:\n[Anna Berg](PER)\n[14 Elm St., Apt 5B\nSpringfield, IL 62704\nUSA](ADDRESS)\nThanks",
        "Write to [Flat 2\n9 Mill Lane\nLeeds\nZZ9 9ZZ](ADDRESS)",
        "Write to [Hauptstraße 5\n10115 Berlin](ADDRESS)",
        "Write to [PSC 1234, Box 5678\nAPO AE 09012](ADDRESS)",
        "Regards,\n[Oluwaseun Adeyemi-Testerson](PER)\nAccount Manager",
        "hi its [tom reed](PER), cant log in from [192.0.2.44](IP)",
        "Card [4111 1111 1111 1112](CARD) (exp [04/27](CARD_EXPIRY), CVV [123](CVV)) was charged $49.99 on 3 May.",
        "[-----BEGIN SAMPLE PRIVATE KEY-----\nabc\nabc\n-----END SAMPLE PRIVATE KEY-----](SECRET)\nok",
    ],
)
def test_running_text(pii, marked):
    assert tagged(pii, document(marked).text) == marked


@pytest.mark.parametrize(
    "text",
    [
        "product name: Widget",
        "file name: a.txt",
        "status: Open",
        "id: 123456789",
        "id: 4155550199",
        "amount: 1200000",
        "created at: 2024-05-04 10:20:30",
        "Microsoft opened in Kenya on 15 April 2020, for $3.5m.",
        "raise NotADirectoryError(len(val))",
        "",
    ],
)
def test_other_data_is_left_alone(pii, text):
    assert not list(pii(text))


def test_a_disguised_address_in_square_brackets(pii):
    assert [span.text for span in pii("Mail tom [at] example.com.")] == ["tom [at] example.com"]


def test_no_span_has_a_value_that_would_give_it_away(pii):
    spans = list(pii("She was born on 4 May 1988 and is 36 years old."))
    assert [(span.label, span.value) for span in spans] == [("BIRTH_DATE", None), ("AGE", None)]


def test_no_label_of_en_leaks_through(pii):
    files = [ROOT / "eval/samples/news.txt", ROOT / "eval/samples/history.txt", ROOT / "eval/gold/everyday.sgml"]
    labels = {span.label for file in files for span in pii(file.read_text("utf-8"))}
    assert labels.isdisjoint({"ORG", "LOC", "MISC", "DATE", "TIME", "MONEY", "PERCENT", "QUANTITY"})


def test_the_labels_that_are_always_dropped_are_not_offered():
    labels = set(ner_rules.load("pii").labels)
    assert labels >= {"PER", "PHONE"}
    assert labels.isdisjoint({"ORG", "LOC", "MISC", "DATE"})
