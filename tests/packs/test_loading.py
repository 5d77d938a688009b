import re

import ner_rules
from helpers import tagged

PARENT = """
gazetteers: {city: {entries: [Oslo], label: LOC}}
macros: {unit: kg}
phases:
  - name: find
    rules: [{id: weight, label: WEIGHT, pattern: Num $unit}, {id: year, label: YEAR, pattern: value=1900..2099}]
"""


def test_yaml_words_stay_words(write):
    extractor = ner_rules.load(write("p.yaml", "gazetteers: {a: {entries: [NO, on, 1.10, 010, null], label: yes}}"))
    assert [(span.text, span.label) for span in extractor("NO on 1.10 010 null 1.1")] == [
        (word, "yes") for word in ("NO", "on", "1.10", "010", "null")
    ]


def test_a_child_replaces_by_name_and_disables(write):
    write("base/pack.yaml", PARENT)
    child = write("own/pack.yaml", "extends: ../base\ndisable: [year, city]\nmacros: {unit: lb}")
    assert tagged(ner_rules.load("base"), "Oslo 1999 2 kg") == "[Oslo](LOC) [1999](YEAR) [2 kg](WEIGHT)"
    assert tagged(ner_rules.load(child), "Oslo 1999 2 kg 3 lb") == "Oslo 1999 2 kg [3 lb](WEIGHT)"


def test_phases_merge_by_name_and_a_new_one_can_go_first(write):
    write("base.yaml", PARENT)
    write("parts/more.yaml", "phases: [{name: early, rules: [{id: code, label: CODE, pattern: '\"1999\"'}]}]")
    pack = write("p.yaml", "extends: base.yaml\ninclude: parts/more.yaml\nphases: [{name: early, before: find}]")
    extractor = ner_rules.load(pack)
    assert (extractor.phases, tagged(extractor, "1999 2000")) == (["early", "find"], "[1999](CODE) [2000](YEAR)")
    assert tagged(ner_rules.load(pack, until="early"), "1999 2000") == "[1999](CODE) 2000"


def test_the_example_pack_of_the_language_design_passes(shared, write, run):
    write("pack.yaml", re.search(r"```yaml\n(.*?)```", (shared / "language.md").read_text("utf-8"), re.DOTALL)[1])
    write("places.tsv", "West Nile\nTexas\nNew York\n")
    write("titles.txt", "Dr\nProf\nMs\nPresident\n")
    write("months.txt", "Jan.\nMay\n")
    write("stopwords.txt", "the\nwe\nshe\nin\n")
    result = run("test", "--strict")
    assert (result.status, result.out) == (0, "8 rules, 11 examples: 11 passed, 0 failed\n")
