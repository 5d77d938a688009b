"""YAML's comment sign never cuts a phrase or a pattern short in silence."""

import pytest

import ner_rules


@pytest.mark.parametrize(
    "pack",
    [
        "gazetteers:\n  race:\n    label: X\n    entries:\n      - Formula #1\n",
        "phases:\n  - name: a\n    rules:\n      - id: r\n        label: X\n        pattern: invoice # Digits\n",
    ],
)
def test_a_pack_is_warned_of(pack, write):
    with pytest.warns(ner_rules.InputWarning, match=r"pack.yaml:[56]: YAML takes '#.*' for a comment"):
        ner_rules.load(write("pack.yaml", pack))


def test_a_dictionary_is_warned_of_but_a_plain_comment_is_not(write):
    with pytest.warns(ner_rules.InputWarning, match="which leaves 'Formula'") as caught:
        ner_rules.load(gazetteers=write("races.yaml", "RACE:\n  - Formula #1\n  - Le Mans  # in June\n"))
    assert len(caught) == 1
