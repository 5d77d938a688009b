import re

import ner_rules
from helpers import document

GOLD = [document("[<img src=x onerror=alert(1)>](<b>) met [Ann](PER) <script>alert(1)</script>")]


def test_users_text_stays_text(page):
    report = ner_rules.evaluate(GOLD, GOLD)
    shown = (GOLD[0], report, ner_rules.compare(GOLD, {"a": GOLD, "<i>": GOLD}))
    page.set_content("".join(one._repr_html_() for one in shown))
    assert page.locator("mark").all_inner_texts() == ["<img src=x onerror=alert(1)> <b>", "Ann PER"]
    assert page.locator("img, script, i").count() == 0
    assert page.locator("table").count() > 1


def test_data_frames(write, quiet):
    frame = ner_rules.read(write("a.txt", "[Ann](PER) left\nto [Oslo](LOC)")).to_pandas()
    assert frame[["start", "label", "text"]].values.tolist() == [[0, "PER", "Ann"], [3, "LOC", "Oslo"]]
    predicted = [ner_rules.Document(GOLD[0].text, GOLD[0].spans[1:])]
    scores = ner_rules.evaluate(GOLD, predicted).to_pandas().set_index(["criterion", "label"])
    assert scores.loc["exact", "recall"].to_dict() == {"<b>": 0, "PER": 1, "micro": 0.5}
    assert set(ner_rules.compare(GOLD, {"a": GOLD, "b": predicted}).to_pandas()["system"]) == {"a", "b"}


def test_a_slice_displays_itself_too(write):
    assert ner_rules.read(write("a.txt", "[Ann](PER)\n[Oslo](LOC)"))[1:]._repr_html_().count("<mark") == 1


def test_labels_differ_in_colour():
    labels = ["Chemical", "Disease", *"ABCDEFGHIJKL", "PER"]
    shown = ner_rules.Corpus([document(f"[x]({label})") for label in labels])._repr_html_()
    assert len(set(re.findall("background:(#.{6})", shown))) == len(labels)
