"""The checks that a rule can name under `validate`."""

import subprocess
import sys

import pytest

from ner_rules.text.checksums import CHECKS


@pytest.mark.parametrize(
    ("check", "text", "passes"),
    [
        ("nhs", "999 000 0018", True),
        ("nhs", "999-000-0018", True),
        ("nhs", "999 000 0019", False),
        ("nhs", "999 000 018", False),
        ("nhs", "", False),
        ("ip", "192.0.2.44", True),
        ("ip", "2001:db8::1", True),
        ("ip", "192.0.2.444", False),
        ("ip", "1.3.6.1.4.1", False),
        ("ip", "10:20:30", False),
        ("valid_phone", "(415) 555-0199", True),
        ("valid_phone", "020 7946 0958", True),
        ("valid_phone", "+44 20 7946 0958", True),
        ("valid_phone", "+44 20 7946", False),
        ("valid_phone", "+999 123 456 789", False),
        ("valid_phone", "12 34", False),
        ("valid_phone", "no digits", False),
    ],
)
def test_check(check, text, passes):
    assert CHECKS[check](text) is passes


def test_numbering_plans_are_imported_only_when_used():
    code = "import sys, ner_rules.text.checksums; sys.exit('phonenumbers' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
