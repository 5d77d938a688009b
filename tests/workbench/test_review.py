import signal
import subprocess
import sys
import threading
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import ner_rules
from helpers import wait_for
from invented import CITIES, PEOPLE, news
from ner_rules.discovery.grown_gazetteer import GrownGazetteer
from ner_rules.discovery.review_files import read_decisions
from ner_rules.workbench.review import Review
from ner_rules.workbench.server import running

FILE, OUTPUT = Path("grown.review.tsv"), Path("grown.tsv")
HEADER = "phrase\tlabel\tdecision\n"


@pytest.fixture(scope="module")
def grown():
    text = news().replace(" again", " <img src=x onerror=alert(1)>")
    return ner_rules.grow([text], {"LOC": CITIES[:3], "PER": PEOPLE[:3]}, top=25)


@pytest.fixture
def serve(grown, write):
    return lambda port=0: running(Review(FILE, grown, lambda ranked: ranked.write(OUTPUT)).page(), port)


@pytest.fixture
def url(serve, page):
    with serve() as url:
        load(page, url)
        yield url


def load(page, url):
    page.goto(url)
    expect(page.locator("#entries li")).to_have_count(25, timeout=15_000)


def phrases(page):
    return page.locator("#entries strong").all_inner_texts()


def button(page, number, name):
    return page.locator("#entries li").nth(number).get_by_role("button", name=name)


def expect_counts(page, accepted, rejected):
    expect(page.locator("#figures dd")).to_have_text([str(accepted), str(rejected)], timeout=15_000)


def places(page):
    return page.locator("#entries li").evaluate_all("rows => rows.map(row => row.getBoundingClientRect().top)")


def written(path=OUTPUT):
    return [line.split("\t")[0] for line in Path(path).read_text("utf-8").splitlines()[1:]]


def test_keys_decide_and_each_decision_is_saved(page, url):
    first, second, third, *_ = phrases(page)
    page.keyboard.type("arru")
    expect(page.locator("[aria-current=true] strong")).to_have_text(third)
    expect_counts(page, 1, 1)
    assert read_decisions(FILE) == {(first, "LOC"): True, (second, "LOC"): False}
    assert (written()[:2], second in written()) == ([first, third], False)
    load(page, url)
    assert not {first, second} & set(phrases(page))


@pytest.mark.parametrize("width", [1280, 640, 390])
def test_a_double_click_far_down_decides_once_and_nothing_moves(width, page, url):
    page.set_viewport_size({"width": width, "height": 600})
    button(page, 20, "Reject").scroll_into_view_if_needed()
    before = phrases(page), places(page)
    button(page, 20, "Reject").dblclick(delay=80)
    expect(page.locator("#entries .status").nth(20)).to_have_text("rejected")
    expect_counts(page, 0, 1)
    assert read_decisions(FILE) == {(before[0][20], "LOC"): False}
    assert (phrases(page), places(page)) == before
    assert page.evaluate("[document.body, $('main')].every(box => box.scrollWidth <= box.clientWidth)")
    assert page.locator("#entries li p").first.bounding_box()["width"] > 0.6 * width


def test_a_held_key_and_a_double_click_on_undo_act_once(page, url):
    for _ in range(5):
        page.keyboard.down("a")
    page.keyboard.up("a")
    page.keyboard.press("r")
    expect_counts(page, 1, 1)
    page.locator("#undo").dblclick()
    page.keyboard.press("n")
    expect(page.locator("#rank")).to_be_enabled()
    expect_counts(page, 1, 0)


def test_undo_brings_back_an_entry_after_a_ranking(page, url):
    first = phrases(page)[0]
    page.keyboard.type("rn")
    expect(page.locator("#entries strong").first).not_to_have_text(first)
    page.keyboard.press("u")
    expect(page.locator("[aria-current=true] strong")).to_have_text(first)
    expect_counts(page, 0, 0)


def test_past_decisions_can_be_changed_from_a_second_tab(page, url, browser):
    before = phrases(page)
    page.keyboard.type("ar")
    expect_counts(page, 1, 1)
    with browser.new_page() as other:
        load(other, url)
        other.get_by_role("tab", name="Decided").click()
        assert phrases(other) == [before[1], before[0]]
        button(other, 0, "Accept").click()
        button(other, 1, "Clear").click()
        expect(other.locator("#entries .status")).to_have_text(["accepted", ""])
    expect_counts(page, 1, 0)
    expect(page.locator("#entries .status").nth(1)).to_have_text("accepted")
    assert (phrases(page), read_decisions(FILE)) == (before, {(before[1], "LOC"): True})
    assert (written()[0], OUTPUT.read_text("utf-8").count("\taccepted\t")) == (before[1], 1)


def test_a_decision_made_during_a_ranking_is_saved_and_kept(page, url, browser, monkeypatch):
    regrow, started, may_end = GrownGazetteer.regrow, threading.Event(), threading.Event()

    def slow_regrow(self, decisions):
        started.set()
        may_end.wait(30)
        return regrow(self, decisions)

    monkeypatch.setattr(GrownGazetteer, "regrow", slow_regrow)
    second = phrases(page)[1]
    page.keyboard.press("a")
    expect_counts(page, 1, 0)
    with browser.new_page() as other:
        other.goto(url)
        assert started.wait(15)
        page.keyboard.press("r")
        expect_counts(page, 1, 1)
        assert second not in written()
        may_end.set()
        expect(other.locator("#entries li").first).to_be_visible(timeout=15_000)
        assert second not in phrases(other) + written()


def test_an_edit_by_hand_reaches_the_page_and_the_output(page, url, write):
    first = phrases(page)[0]
    write(FILE, f"{HEADER}{first}\tLOC\trejected\n")
    expect(page.locator("#entries .status").first).to_have_text("rejected")
    assert first not in written()


def test_a_decision_that_is_not_saved_says_so(page, url, write):
    before = places(page)
    write(FILE, HEADER + "Oslo\tLOC\tperhaps\n")
    page.keyboard.press("a")
    expect(page.locator("#entries .status").first).to_have_text("not saved")
    expect(page.locator("#error")).to_contain_text("grown.review.tsv:2")
    assert places(page) == before
    FILE.unlink()
    page.keyboard.type("ka")
    expect(page.locator("#entries .status").first).to_have_text("accepted")
    expect(page.locator("#error")).to_be_hidden()


def test_an_output_that_cannot_be_written_is_reported(page, url):
    OUTPUT.unlink()
    OUTPUT.mkdir()
    page.keyboard.press("r")
    expect(page.locator("#error")).to_contain_text("The output is not up to date")
    expect_counts(page, 0, 1)


def test_a_server_that_is_gone_or_restarted_is_reported(page, serve):
    with serve() as url:
        load(page, url)
        page.keyboard.press("a")
        expect_counts(page, 1, 0)
    expect(page.locator("#connection")).to_contain_text("has stopped")
    page.keyboard.press("a")
    expect(page.locator("#entries .status").nth(1)).to_have_text("not saved")
    with serve(urlsplit(url).port):
        expect(page.locator("#connection")).to_contain_text("restarted")
        page.keyboard.press("r")
        expect(page.locator("#entries .status").nth(2)).to_have_text("not saved")
    expect_counts(page, 1, 0)
    assert (page.locator("[aria-pressed=true]").count(), len(read_decisions(FILE))) == (1, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["SIGHUP", "SIGKILL", "SIGINT"])
def test_a_rejected_entry_is_gone_however_the_review_ends(ending, page, write):
    write("news.txt", news())
    write("cities.txt", "\n".join(CITIES[:3]))
    options = "news.txt -g LOC=cities.txt --top 25 -o grown.tsv --pack pack --review --no-browser"
    command = [sys.executable, "-m", "ner_rules", "gazetteer", "grow", *options.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            load(page, server.stdout.readline().strip())
            first, second, *_ = phrases(page)
            page.keyboard.type("ra")
            expect_counts(page, 1, 1)
            server.send_signal(getattr(signal, ending))
            wait_for(lambda: server.poll() is not None)
        finally:
            server.kill()
    assert (written()[0], first in written() + written("pack/words.tsv")) == (second, False)
