import json

import jsonschema
import pytest
import yaml

import ner_rules
from helpers import FIXTURES, ROOT

RULE = "phases: [{name: a, rules: [{id: r, label: X, pattern: Cap, %s}]}]"


@pytest.fixture
def validator(run):
    schema = json.loads(run("schema").out)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_every_shipped_pack_fits(validator):
    for file in [
        *(file for file in ROOT.glob("rules/*/*.yaml") if file.name != "language.yaml"),
        FIXTURES / "version-1/pack.yaml",
        FIXTURES / "version-2/weights.yaml",
        ROOT / "ner_rules/cli/commands/starter/pack.yaml",
    ]:
        validator.validate(yaml.safe_load(file.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "source",
    [
        RULE % "action: ad",
        RULE % "priority: high",
        RULE % "patern: x",
        "version: 2",
        "gazetteers: {a: {entries: [x], label: X, stem: klingon}}",
    ],
)
def test_the_schema_refuses_what_the_loader_does(source, validator, write):
    assert not validator.is_valid(yaml.safe_load(source))
    with pytest.raises(ner_rules.PackError):
        ner_rules.load(write("pack.yaml", source))
