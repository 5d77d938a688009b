"""Headings, and the context cues that depend on layout."""

import pytest

import ner_rules

FINDINGS = {"D": ["fever", "cough", "rash", "asthma", "COPD"]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Denies fever\nDiagnosis: asthma", ["negated", ""]),
        ("No fever\tcough", ["negated", ""]),
        ("Fever: no, cough: yes, rash: none", ["negated", "", "negated"]),
        ("Fever: no cough", ["", "negated"]),
        ("Fever\tNo\nCough\tYes\nRash? No.", ["negated", "", "negated"]),
        ("Fever: no Cough: yes", ["negated", ""]),
        ("| Fever | No |\n| Cough | Yes |", ["negated", ""]),
        ("Fever: [ ] Yes [x] No\n[ ] No [x] Yes cough", ["negated", ""]),
        ("Cough present, fever absent. Cough, fever and rash were ruled out.", ["", *["negated"] * 4]),
        ("Cough (no fever) and rash. No fever - cough persists", ["", "negated", "", "negated", ""]),
        ("Bed no. 4 asthma", [""]),
        ("Denies:\nFever\nCough\nRash since May", ["negated", "negated", ""]),
        ("> She was seen this morning and says that she has no\n> fever or cough.", ["negated", "negated"]),
        ("- Denies any chills, night sweats, fever or recent\n  cough\n- Rash", ["negated", "negated", ""]),
        ("Family history: none\nCough since May.", [""]),
        ("Family history:\n  Lungs: asthma\nToday: cough", ["other_person", ""]),
        ("Patient No: 12 has a cough", [""]),
        ("Denies:\n- fever\n2. cough\nRash since Monday", ["negated", "negated", ""]),
        ("The swab was negative for asthma.", ["negated"]),
        ("This doesn't rule out asthma.", ["possible"]),
        ("Lungs clear.No fever.Rash persists.", ["negated", ""]),
        ("FAMILY HISTORY\nCOPD\n\nAsthma\n\nPlan\nTreat the rash.", ["other_person", "other_person", ""]),
        ("## Past medical history\n\nCOPD: stable\n\n**Today:** cough", ["historical", ""]),
    ],
)
def test_context(text, expected):
    extractor = ner_rules.load("context", gazetteers=FINDINGS, ignore_case=True)
    assert [" ".join(span.attributes) for span in extractor(text)] == expected


def test_explain_names_the_cue():
    [story] = ner_rules.explain("She denies fever.", ner_rules.load("context", gazetteers=FINDINGS)).entities
    assert any(reason.startswith("marked negated by the cue 'denies' at") for reason in story.reasons)


def test_a_span_gets_its_heading():
    text = "fever\n1. Reason for visit: cough\n\nFindings\n========\nrash at 10:30\nPlan:\nasthma review"
    found = ner_rules.load("sections", gazetteers=FINDINGS)(text)
    assert [span.attributes.get("section") for span in found] == [None, "Reason for visit", "Findings", "Plan"]


def test_a_rule_tests_the_section(write):
    rules = """
      - name: use
        rules:
          - {id: kin, label: KIN, action: relabel, pattern: 'D & section="family history"i'}
          - {id: dose, label: DOSE, pattern: Num & section=/Plan.*/}
    """
    write("pack.yaml", "phases:\n      - {name: sections, step: sections}" + rules)
    found = ner_rules.load("pack.yaml", gazetteers=FINDINGS)("Family history: asthma at 40\nPlan: asthma, 2 puffs")
    assert [(span.label, span.attributes["section"]) for span in found] == [
        ("KIN", "Family history"),
        ("D", "Plan"),
        ("DOSE", "Plan"),
    ]
    with pytest.raises(ner_rules.PackError, match="add an earlier phase"):
        ner_rules.load(write("pack.yaml", "phases:" + rules), gazetteers=FINDINGS)
