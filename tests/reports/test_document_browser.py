import json
import re
from pathlib import Path

import pytest

from ner_rules.display.page import ASSETS

FILLER = "and so on " * 100


def open_page(page, run, *arguments):
    result = run(*arguments, "-o", "out.html")
    assert result.status == 0, result.err
    page.goto(Path("out.html").resolve().as_uri())


@pytest.fixture
def extracted(page, run, write):
    """Open the page that `extract` makes of some texts."""

    def extracted(*texts):
        rows = write("in.jsonl", "".join(json.dumps({"text": text}) + "\n" for text in texts))
        lists = ("-g", f"Chemical={write('c.txt', 'aspirin')}", "-g", f"Disease={write('d.txt', 'gout')}")
        open_page(page, run, "extract", rows, *lists)

    return extracted


def text_of(article):
    return "".join(article.locator("p > span:not(.chip)").all_text_contents())


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_labels_have_their_own_colours_and_a_legend(extracted, page, scheme):
    page.emulate_media(color_scheme=scheme)
    extracted("aspirin for gout", "gout", "nothing")
    colours = "nodes => nodes.map(node => getComputedStyle(node).backgroundColor)"
    chemical, disease = page.locator(".legend .predicted").evaluate_all(colours)
    assert chemical != disease
    assert page.locator("article .predicted").evaluate_all(colours) == [chemical, disease, disease]
    assert page.locator(".legend li").all_inner_texts() == ["Chemical 1", "Disease 2"]
    assert page.locator(".chip").all_inner_texts() == ["Chemical", "Disease", "Disease"]
    assert page.locator("output").inner_text() == "3 marks in 3 documents"
    page.select_option("[name=label]", "Chemical")
    assert page.locator("article").count() == 1


def test_the_whole_text_is_reachable(extracted, page):
    texts = (f"😀 {FILLER}gout {FILLER}aspirin {FILLER}", FILLER)
    extracted(*texts)
    assert page.locator(".elided").count() == 4
    for _ in range(4):
        page.locator(".elided").first.click()
    assert tuple(map(text_of, page.locator("article").all())) == texts


def test_a_lone_short_document_is_shown_whole(extracted, page):
    text = FILLER + "gout " * 400 + FILLER
    extracted(text)
    assert text_of(page.locator("article")) == text


def test_a_long_document_grows_by_a_page_where_it_stands(extracted, page):
    text = "He has gout, they say, and it hurts a lot.\n" * 500
    extracted(text)
    assert page.locator(".chip").count() == 300
    page.get_by_role("button", name="Show more").scroll_into_view_if_needed()
    top = page.locator(".chip").nth(299).bounding_box()["y"]
    page.get_by_role("button", name="Show more").click()
    assert page.locator(".chip").nth(299).bounding_box()["y"] == top
    assert page.locator(".chip").count() == 500
    assert text_of(page.locator("article")) == text


def test_documents_without_gold_or_predictions_are_shown(page, run, write):
    gold = write("gold.txt", "first\n[Oslo](LOC)\nthird\n[Bern](LOC)\nlast\n")
    open_page(page, run, "evaluate", gold, "-g", write("loc.txt", "Oslo"))
    assert list(map(text_of, page.locator("article").all())) == ["first", "Oslo", "third", "Bern", "last"]
    page.select_option("[name=class]", "mistakes")
    assert text_of(page.locator("article")) == "Bern"


def test_a_comparison_has_a_choice_of_system(page, run, write):
    gold = write("gold.txt", "[Oslo](LOC)\nnothing\n[Bern](LOC)\n")
    open_page(page, run, "compare", gold, f"list:LOC={write('a.txt', 'Oslo')}", f"list:LOC={write('b.txt', 'Bern')}")
    assert page.locator("article").count() == 3
    page.select_option("[name=class]", "missed")
    assert text_of(page.locator("article")) == "Bern"
    page.select_option("[name=system]", "list:LOC=b.txt")
    assert text_of(page.locator("article")) == "Oslo"


@pytest.fixture(params=["window", "panel"])
def bare(page, request):
    """A browser that scrolls with the window or in a panel, and `results(label)`, 1,000 documents with a mark each."""
    panel = "height: 600px; margin-top: 100px; overflow: auto" if request.param == "panel" else ""
    page.set_content(f'<!doctype html><main style="{panel}"><div id="root"></div></main>')
    page.add_style_tag(path=ASSETS / "report.css")
    page.add_script_tag(path=ASSETS / "documents.js")
    page.add_script_tag(
        content="""
        const picks = [], browser = new DocumentBrowser(root, (entry, mark) => picks.push([entry.index, mark]));
        const results = (label = "A") => Array.from({ length: 1000 }, (_, index) => (
            { name: `d${index}`, text: "😀 gout " + "and so ".repeat(90), marks: [[0, [2, 6, label], [2, 6, label]]] }
        ));
        browser.show(results());"""
    )
    return page


def test_new_results_keep_the_place(bare):
    bare.select_option("[name=label]", "A")
    for _ in range(2):
        bare.get_by_role("button", name="Show more").click()
    drawn = bare.locator("article").count()
    article = bare.locator("article", has=bare.get_by_role("heading", name="d160", exact=True))
    article.locator(".elided").click()
    article.locator(".chip").focus()
    article.evaluate("node => node.scrollIntoView()")
    top = article.bounding_box()["y"]
    bare.evaluate("browser.show([...results().slice(0, 100).map(entry => ({...entry, name: 'new'})), ...results()])")
    assert bare.input_value("[name=label]") == "A"
    assert bare.locator("article").count() >= drawn + 100
    assert article.bounding_box()["y"] == pytest.approx(top, abs=1)
    assert article.locator(".elided").count() == 0
    assert bare.evaluate("document.activeElement.dataset.key") == "d160:2-6"


def test_the_place_within_a_long_document_is_kept(bare):
    show = """first => browser.show([{
        name: "long",
        text: ("gout " + "and so on ".repeat(60)).repeat(100),
        marks: Array.from({ length: 100 }, (_, index) => [5, null, [605 * index, 605 * index + 4, "A"]]).slice(first),
    }])"""
    bare.evaluate(show, 20)
    chip = bare.locator('[data-key="long:30250-30254"]')
    chip.evaluate("node => node.scrollIntoView({block: 'center'})")
    top = chip.bounding_box()["y"]
    bare.evaluate(show, 0)
    assert chip.bounding_box()["y"] == pytest.approx(top, abs=31)  # lines may wrap differently


def test_a_filter_stays_when_its_label_is_gone(bare):
    bare.select_option("[name=label]", "A")
    bare.evaluate("browser.show(results('B'))")
    assert bare.input_value("[name=label]") == "A"
    assert bare.locator("output").inner_text() == "0 marks in 0 documents"


def test_keys_are_unique(bare):
    bare.evaluate(
        """browser.show(["a", "a#2", "a"].map(name => (
            { name, text: "😀 gout", marks: [[5, null, [2, 6, "A"]], [5, null, [2, 6, "B"]]] }
        )))"""
    )
    entries = bare.locator("article").evaluate_all("nodes => nodes.map(({entry}) => [entry.key, entry.index])")
    assert entries == [["a", 0], ["a#2", 1], ["a#3", 2]]
    chips = bare.locator(".chip").evaluate_all("nodes => nodes.map(n => [n.dataset.key, n.entry.key, n.mark[2][2]])")
    assert chips[:2] == [["a:2-6", "a", "A"], ["a:2-6#2", "a", "B"]]
    assert bare.locator("article .predicted").first.evaluate("node => node.start") == 2


def test_a_click_picks_and_a_selection_survives_redrawing(bare):
    chip, current = bare.locator(".chip").nth(3), bare.locator("[aria-current=true]")
    chip.focus()
    assert bare.evaluate("picks") == []
    chip.click()
    assert bare.evaluate("picks") == [[3, [0, [2, 6, "A"], [2, 6, "A"]]]]
    bare.evaluate("browser.select('d2:2-6'); browser.select('d3:2-6'); browser.show(results('B'))")
    assert current.get_attribute("data-key") == "d3:2-6"
    bare.evaluate("browser.show(results().slice(4))")
    assert current.count() == 0


def test_labels_differ_in_colour_in_a_terminal(run, write, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    lists = ("-g", f"Chemical={write('c.txt', 'aspirin')}", "-g", f"Disease={write('d.txt', 'gout')}")
    result = run("extract", write("a.txt", "aspirin"), write("b.txt", "gout, aspirin"), *lists, "-f", "highlight")
    first, second, third = re.findall(r"48;5;(\d+)", result.out)
    assert first == third != second
