import pytest

import ner_rules
from ner_rules.packs.locate import shipped

PACK = """\
phases:
  - name: find
    rules:
      - id: pair
        label: PAIR
        pattern: Cap Cap
        {examples}
      - {{id: triple, label: TRIPLE, pattern: 'Cap{{3}}'}}
"""


@pytest.mark.parametrize(
    ("examples", "status", "expected"),
    [
        ("examples: to [Ann Lee]", 0, "1 passed, 0 failed"),
        ("examples: to [Ann] Lee", 1, "pack.yaml:7: pair does not propose its example\n    expected  to [Ann] Lee"),
        ("examples: to [Ann Lee] Bo", 0, "[Ann Lee] loses to [Ann Lee Bo](TRIPLE) from triple at pack.yaml:8"),
        ("counterexamples: to Ann Lee", 1, "matches its counterexample"),
        ("counterexamples: to Ann Lee and [Bo]", 0, "1 passed"),
    ],
)
def test_outcomes(examples, status, expected, write, run):
    write("pack.yaml", PACK.format(examples=examples))
    result = run("test")
    assert result.status == status
    assert expected in result.out


@pytest.mark.parametrize("name", shipped())
def test_every_shipped_rule_has_examples_that_pass(name, run):
    assert all(rule.examples for rule in ner_rules.load(name).pack.rules)
    result = run("test", name, "--strict")
    assert result.status == 0, result.out
