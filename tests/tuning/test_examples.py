import pytest

import ner_rules
from ner_rules.engine.tracing.tracer import Tracer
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


# The examples of `multilingual` are in English, which has no words for these rules.
FOREIGN_EXAMPLES = {
    "counted-date": ("de", "Das war vor zwei Jahren.", "vor zwei Jahren"),
    "named-time": ("fr", "Il est parti à minuit.", "minuit"),
    "money-of-a-scale": ("it", "Costa 3 milioni di euro.", "3 milioni di euro"),
    "given-name-that-is-a-word": ("da", "Vi mødte Hans Halvorsen.", "Hans Halvorsen"),
}


@pytest.mark.parametrize("rule", FOREIGN_EXAMPLES)
def test_a_rule_for_other_languages_proposes_its_example(rule):
    language, text, expected = FOREIGN_EXAMPLES[rule]
    trace = Tracer(ner_rules.load("multilingual", language=language)).trace(text)
    assert [proposal.span.text for proposal in trace.proposals if proposal.source.name == rule] == [expected]


@pytest.mark.parametrize("name", shipped())
def test_every_shipped_rule_has_examples_that_pass(name, run):
    pack = ner_rules.load(name).pack
    # A pack in another language does not take over its parent's examples.
    own = [rule for rule in pack.rules if pack.language.code == "en" or f"/{name}/" in str(rule.where)]
    assert {rule.id for rule in own if not rule.examples} <= FOREIGN_EXAMPLES.keys()
    result = run("test", name, "--strict")
    assert result.status == 0, result.out


def test_the_default_pack_is_that_of_the_language(write, run):
    assert run("test", "--language", "de").out == run("test", "de").out != run("test").out
