from pathlib import Path

from playwright.sync_api import expect

from helpers import wait_for
from invented import CITIES, news
from ner_rules.discovery.growing import Grower, Seeds
from ner_rules.discovery.review_files import read_decisions
from ner_rules.workbench.review import Review
from ner_rules.workbench.server import running


def test_keys_decide_and_each_decision_is_saved(page, write):
    grower = Grower([news().replace(" again", " <img src=x onerror=alert(1)>")], Seeds({"LOC": CITIES[:3]}))
    file, current = Path("grown.review.tsv"), page.locator("[aria-current=true] strong")
    with running(Review(file, lambda decisions: grower.grow("combined", 30, decisions)).page()) as url:
        page.goto(url)
        expect(page.locator("#entries li")).to_have_count(30, timeout=15_000)
        expected = {}
        for key in "ar":
            expected[current.inner_text(), "LOC"] = key == "a"
            page.keyboard.press(key)
        last = current.inner_text()
        page.keyboard.press("r")
        wait_for(lambda: len(read_decisions(file)) == 3)
        page.keyboard.press("u")
        expect(page.locator("#figures dd")).to_have_text(["1", "1"], timeout=15_000)
        wait_for(lambda: read_decisions(file) == expected)
        expect(current).to_have_text(last)
        page.reload()
        expect(page.locator("#entries li")).to_have_count(30, timeout=15_000)
        assert not {phrase for phrase, _ in expected} & set(page.locator("#entries strong").all_inner_texts())


def test_a_decision_that_is_not_saved_is_taken_back(page, write):
    grower, file = Grower([news()], Seeds({"LOC": CITIES[:3]})), Path("grown.review.tsv")
    with running(Review(file, lambda decisions: grower.grow("combined", 5, decisions)).page()) as url:
        page.goto(url)
        expect(page.locator("#entries li")).to_have_count(5, timeout=15_000)
        write(file, "phrase\tlabel\tdecision\nOslo\tLOC\tperhaps\n")
        page.keyboard.press("a")
        expect(page.locator("#error")).to_contain_text("grown.review.tsv:2")
        expect(page.locator("#entries li")).to_have_count(5)
        file.unlink()
        page.keyboard.press("a")
        expect(page.locator("#error")).to_be_hidden()
