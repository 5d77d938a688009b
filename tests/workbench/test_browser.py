from pathlib import Path

import pytest
from playwright.sync_api import expect

from helpers import select

expect.set_options(timeout=15_000)


def f1(page):
    return page.locator("#figures dd span").first


def snapshot():
    return {path: path.read_bytes() for path in Path().iterdir()}


def test_a_save_moves_the_score_and_names_the_mentions(serve, page, write):
    page.goto(serve())
    expect(f1(page)).to_have_text("0.444")
    write("ills.txt", "cold\ngout\nscurvy\n")
    expect(f1(page)).to_have_text("0.600")
    write("ills.txt", "gout\nscurvy\n")
    expect(page.locator("#figures dd").first).to_have_text("0.750+0.150 last save+0.306 in all")
    page.keyboard.press("1")
    expect(page.locator("#changes h2")).to_have_text(["Fixed: no longer wrongly predicted: 2"])
    page.select_option("#since", "start")
    expect(page.locator("#changes td:nth-child(2)")).to_have_text(["gout (D)", "cold (D)", "asthma (D)"])


def test_a_save_of_the_gold_counts_too(serve, page, write):
    page.goto(serve())
    expect(f1(page)).to_have_text("0.444")
    write("gold.txt", "A new line.\n" + Path("gold.txt").read_text("utf-8").replace("a cold day", "a [cold](D) day"))
    page.keyboard.press("1")
    expect(page.locator("#changes p").nth(1)).to_have_text("1 fixed and 0 broken.")


def test_a_broken_save_shows_its_line_and_keeps_the_results(serve, page, write):
    page.goto(serve())
    write("pack.yaml", "gazetteers:\n  ills: {file: lists/new.txt, label: D}\n")
    expect(page.locator("#error")).to_contain_text("pack.yaml:2: there is no file")
    expect(f1(page)).to_have_text("0.444")
    write("lists/new.txt", "gout\n")
    expect(f1(page)).to_have_text("0.571")
    expect(page.locator("#error")).to_be_hidden()


def test_accepting_from_the_keyboard_and_undoing_gives_the_same_bytes(serve, page):
    page.goto(serve())
    before = snapshot()
    expect(f1(page)).to_have_text("0.444")
    page.keyboard.press("3")
    expect(page.locator("#suggestions li").first).to_contain_text('+0.2828add "gout" as D')
    page.keyboard.press("j")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_have_text('Done: add "gout" as D')
    expect(f1(page)).to_have_text("0.727")
    assert Path("ills.txt").read_bytes() == "asthma\r\ncold\r\nscurvy\r\ngout\r\n".encode("utf-16")
    page.keyboard.press("u")
    expect(f1(page)).to_have_text("0.444")
    assert snapshot() == before


def test_selected_text_is_explained_and_blocked(serve, page):
    page.goto(serve())
    before = Path("pack.yaml").read_bytes()
    expect(page.locator("article")).to_have_count(4)
    assert page.locator("img").count() == 0
    select(page, "She")
    expect(page.locator("#explanation h3")).to_have_text("Why not [She] at 2-5?")
    page.locator(".chip.class-5").first.click()
    expect(page.locator("#explanation")).to_contain_text("found by list ills at ills.txt:2")
    page.keyboard.press("b")
    expect(f1(page)).to_have_text("0.571")
    added = "phases:|  - name: corrections|    rules:|      - {id: block-cold, action: veto, pattern: '\"cold\"'}|"
    assert Path("pack.yaml").read_bytes() == before + added.replace("|", "\r\n").encode()


def test_a_shipped_pack_is_extended_and_raw_text_shows_matches(serve, page, write):
    page.goto(serve(write("notes.txt", "We sailed from Oslo to quux [1]."), packs=("en",)))
    before = snapshot()
    expect(page.get_by_role("tab")).to_have_text(["Changes", "Documents", "Rules", "Search"])
    expect(page.locator(".chip")).to_have_text(["LOC"])
    select(page, "quux")
    page.fill("#label", "LOC")
    page.click("#add")
    expect(page.locator("dialog")).to_contain_text("en is shipped")
    assert snapshot() == before
    page.keyboard.press("Enter")
    expect(page.locator(".chip")).to_have_text(["LOC", "LOC"])
    assert "extends: en" in Path("my-rules.yaml").read_text()
    page.click("#undo")
    expect(page.locator(".chip")).to_have_text(["LOC"])
    assert snapshot() == before


def test_the_pattern_box_searches_as_one_types(serve, page):
    page.goto(serve())
    expect(f1(page)).to_have_text("0.444")
    page.keyboard.press("/")
    page.keyboard.type("(has | and")
    expect(page.locator("#search pre")).to_contain_text("never closed")
    page.keyboard.type(") <Lower>")
    expect(page.locator("#search tbody").first).to_have_text("D21.0001")
    page.keyboard.press("Escape")
    for key, text in (("4", "cold20.000+0.1270"), ("5", "F1, exact against relaxed")):
        page.keyboard.press(key)
        expect(page.locator("[role=tabpanel]:visible")).to_contain_text(text)


def test_the_phrase_follows_j_and_k(serve, page):
    page.goto(serve())
    page.wait_for_selector(".chip")
    for key in ("j", "Enter", "j"):
        page.keyboard.press(key)
    expect(page.locator("#phrase")).to_have_value("gout")
    page.fill("#label", "d")
    page.click("#add")
    expect(page.locator("#message")).to_contain_text('add "gout" as D')


def test_a_failing_example_is_shown(serve, page, write):
    page.goto(serve())
    write("pack.yaml", "phases: [{name: a, rules: [{id: ill, label: D, pattern: gout, examples: 'the [flu]'}]}]")
    expect(page.locator("#warnings")).to_contain_text("pack.yaml:1: ill does not propose its example")


def test_the_selection_stays_through_a_second_block_and_a_save(serve, page, write):
    page.goto(serve())
    page.locator(".chip.class-5").first.click()
    page.keyboard.press("b")
    page.keyboard.press("b")
    expect(page.locator("#message")).to_have_text("'cold' is blocked already")
    write("ills.txt", "wind\ncold\nrare\n")
    expect(f1(page)).to_have_text("0.000")
    expect(page.locator("#phrase")).to_have_value("cold")
    assert Path("pack.yaml").read_text().count("veto") == 1
    page.keyboard.press("j")
    expect(page.locator("#phrase")).to_have_value("wind")


def test_on_a_boundary_error_the_hit_is_blocked_and_the_gold_is_added(serve, page, write):
    page.goto(serve(write("other.txt", "He had [cold sores](D).")))
    page.locator(".chip").click()
    expect(page.locator("#block")).to_have_text("Block “cold”")
    page.keyboard.press("b")
    expect(page.locator("#message")).to_contain_text('block "cold"')
    page.keyboard.press("a")
    expect(page.locator("#message")).to_contain_text('add "cold sores"')


def test_the_place_is_kept_through_an_edit_an_escape_and_another_view(serve, page, write):
    page.goto(serve(write("long.txt", "".join(f"Case [ill{number}](D) here.\n" for number in range(700)))))
    page.get_by_role("button", name="Show more").click()
    chip = page.locator("article", has_text="ill450").locator(".chip")
    chip.click()
    page.keyboard.press("a")
    expect(chip).to_contain_text("✓")
    expect(chip).to_be_in_viewport()
    for key in ("Escape", "4", "2"):
        page.keyboard.press(key)
    expect(chip).to_be_in_viewport()
    page.keyboard.press("j")
    expect(page.locator("#phrase")).to_have_value("ill451")


def test_a_click_asks_once_and_a_stale_answer_is_never_shown(serve, page):
    page.goto(serve())
    held = []
    page.route("**/api/explain", lambda route: held.append(route))
    page.locator(".chip").nth(0).click()
    page.locator(".chip").nth(1).click()
    expect(page.locator("#busy")).to_be_visible()
    assert len(held) == 2
    for route in reversed(held):
        route.continue_()
    expect(page.locator("#busy")).to_be_hidden()
    expect(page.locator("#explanation h3")).to_contain_text("gout")


@pytest.mark.parametrize("width", [390, 640])
def test_a_narrow_page_shows_the_explanation_and_tab_keeps_the_selection(width, serve, page):
    page.set_viewport_size({"width": width, "height": 720})
    page.goto(serve())
    page.locator(".chip").first.click()
    expect(page.locator("#explanation li").first).to_be_in_viewport(ratio=1)
    page.keyboard.press("Tab")
    page.keyboard.press("e")
    expect(page.locator("#explanation")).to_be_focused()
    expect(page.locator("#phrase")).to_have_value("asthma")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_typed_text_is_explained(serve, page):
    page.goto(serve())
    page.fill("#phrase", "Asthma")
    expect(page.locator("#explanation")).to_contain_text("differs in case")
    page.fill("#phrase", "a bad cold")
    expect(page.locator("#explanation h3").first).to_have_text("[cold](D) at 6-10")


def test_a_document_with_no_match_is_shown(serve, page, write):
    page.goto(serve(write("notes.jsonl", '{"text": "a cold"}\n{"text": "nothing here"}')))
    expect(page.locator("article p")).to_contain_text(["a cold", "nothing here"])


def test_editing_a_word_of_the_gold_fixes_and_breaks_nothing(serve, page, write):
    page.goto(serve())
    expect(f1(page)).to_have_text("0.444")
    write("gold.txt", Path("gold.txt").read_text("utf-8").replace("The [gout]", "That old [gout]"))
    page.keyboard.press("1")
    expect(page.locator("#changes p").nth(1)).to_have_text("0 fixed and 0 broken.")
