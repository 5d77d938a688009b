import pytest

import ner_rules
from helpers import load_phases


def problems(write, source):
    with pytest.raises(ner_rules.PackError) as caught:
        ner_rules.load(write("pack.yaml", source))
    return caught.value.problems


def test_every_mistake_is_reported_at_once_with_its_place(write):
    source = """\
gazetteers:
  cities: {entries: [Oslo]}
phases:
  - name: find
    rules:
      - id: one
        label: LOC
        pattern: in <$citys>
      - id: two
        lable: PER
        pattern: Capp
"""
    assert problems(write, source) == (
        "pack.yaml:8: unknown name $citys; did you mean $cities?\n    in <$citys>\n        ^^^^^^",
        "pack.yaml:10: unknown key lable in a rule; did you mean label?",
        "pack.yaml:11: unknown class Capp; did you mean Cap?\n    Capp\n    ^^^^",
    )


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ({"pattern": "Upper & Lower"}, "no word passes"),
        ({"pattern": "Digits & Word"}, "no word passes"),
        ({"pattern": "len=2 & len=3.."}, "no word passes"),
        ({"pattern": "PER <Cap>"}, "no earlier phase makes the label PER"),
        ({"pattern": "X <Cap>"}, "move this rule to a later phase"),
        ({"pattern": "Cap", "action": "extend"}, "nothing to extend"),
        ({"pattern": "Cap?"}, "can be empty"),
        ({"pattern": "(Cap"}, "never closed"),
        ({"pattern": "Cap{3,2}"}, "upper bound"),
        ({"pattern": "Cap{200}"}, "at most 128"),
        ({"pattern": "((Cap{100}){100}){100}"}, "20,000"),
        ({"pattern": "(" * 50 + "Cap" + ")" * 50}, "nest over 30"),
        ({"pattern": "pos=PROPER"}, "did you mean PROPN"),
        ({"regex": r"/(a)\1/"}, "no lookaround or backreference"),
        ({"pattern": "Cap", "action": "vito"}, "did you mean veto"),
        ({"pattern": "Cap", "priority": "high"}, "whole number"),
        ({"pattern": "Cap", "examples": "a [b"}, "never closed"),
    ],
)
def test_a_faulty_rule(rule, message, write):
    with pytest.raises(ner_rules.PackError, match=rf"pack.yaml:\d+: .*{message}"):
        load_phases(write, [{"label": "X", **rule}])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("version: 2", "upgrade ner-rules"),
        ("", "empty"),
        ("gazetteers:\n  a: {entries: [], label: X}", "empty list"),
        ("gazetteers:\n  a: {file: empty.txt, label: X}", "list is empty"),
        ("gazetteers:\n  a: {file: emty.txt, label: X}", "did you mean empty.txt"),
        ("macros:\n  a: $b\n  b: $a", "cannot use itself"),
        ("macros:\n  a: Cap\n  a: Upper", "pack.yaml:3"),
        ("macros:\n  a: !!python/object/apply:os.getcwd []", "pack.yaml:2"),
        ("macros:\n  a: &x Cap\n  b: *x", "anchor"),
        ("include: pack.yaml", "cycle"),
        ("extends: en\ndisable: [speeker]", "did you mean speaker"),
        ("phases:\n\t- name: a", "pack.yaml:2"),
    ],
)
def test_a_faulty_pack(source, message, write):
    write("empty.txt", "\n")
    assert message in "\n".join(problems(write, source))
