"""The Annotate view in a browser, against the real command in a process of its own."""

import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import ner_rules
from helpers import mentions, select, wait_for

expect.set_options(timeout=15_000)

ANNOTATE = ("annotate", "notes", "-g", "D=ills.txt", "-o", "gold.jsonl")


@pytest.fixture
def start(write):
    """Start a command of the workbench. The process that is returned has its `url`."""
    processes = []

    def start(*arguments):
        command = [sys.executable, "-m", "ner_rules", *map(str, arguments), "--no-browser"]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        processes.append(process)
        process.url = process.stdout.readline().strip()
        assert process.url, process.stderr.read()
        return process

    write("ills.txt", "asthma\ncold\n")
    yield start
    for process in processes:
        process.kill()
        process.communicate()


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def tagged(page):
    return page.locator("#passage .span")


def gold():
    return ner_rules.read("gold.jsonl") if Path("gold.jsonl").exists() and Path("gold.jsonl").stat().st_size else []


def finish(page, count):
    keys(page, "Enter")
    expect(page.locator("#progress")).to_contain_text(f"{count} of")
    wait_for(
        lambda: "· finished" not in page.locator("#passage-name").inner_text() or page.locator("#message").is_visible()
    )


def test_from_raw_text_to_gold_to_an_accepted_suggestion_and_a_restart(start, page, write):
    for number in range(15):
        write(f"notes/{number}.txt", f"😀👩‍💻 Case {number}: asthma, then gout in a cold <b>wind</b>.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = start(*ANNOTATE, "--port", port)
    page.goto(server.url)
    expect(tagged(page)).to_have_text(["asthma", "cold"])
    keys(page, "j", "j", "x", "t")
    expect(page.locator("#message")).to_contain_text("“cold” is untagged")
    select(page, "gout", "#passage span")
    expect(tagged(page)).to_have_text(["asthma", "gout"])
    keys(page, "t")
    expect(page.locator("#message")).to_contain_text("“gout” is D here and in the passages still to come")
    assert gold() == []
    for count in range(1, 5):
        expect(tagged(page)).to_have_text(["asthma", "gout"])
        finish(page, count)
    keys(page, "j", "Shift+ArrowRight")
    expect(tagged(page).first).to_have_text("asthma,")
    name = page.locator("#passage-name").inner_text()

    server.kill()
    expect(page.locator("#connection")).to_contain_text("The workbench has stopped")
    keys(page, "Enter")
    server = start(*ANNOTATE, "--port", port)
    expect(page.locator("#connection")).to_contain_text("has been restarted")
    page.goto(server.url)
    expect(page.locator("#passage-name")).to_have_text(name)
    expect(tagged(page)).to_have_text(["asthma,", "gout"])
    keys(page, "j", "Shift+ArrowLeft")
    for count in range(5, 13):
        finish(page, count)
    assert mentions(gold()) == [("asthma", "D"), ("gout", "D")] * 12
    expect(page.locator("#estimates tbody tr").first).to_contain_text("random sample12 passages50%")

    keys(page, "v", "3")
    expect(page.locator("#figures dt")).to_contain_text(["F1", "held-out F1"])
    page.locator("#suggestions li", has_text='add "gout" as D').locator("button").click()
    expect(page.locator("#figures dd span").nth(1)).to_have_text("0.800")
    keys(page, "2")
    expect(page.locator("article")).to_have_count(8)
    server.terminate()
    assert "to tag with these rules: ner-rules extract FILE -g D=ills.txt" in server.communicate()[1]
    page.goto(start(*ANNOTATE).url)
    expect(page.locator("#progress")).to_contain_text("12 of 15")
    expect(page.locator("#estimates tbody tr").first).to_contain_text("100%")


def test_labelling_by_keys_alone_and_undoing_it(start, page, write):
    write("notes/a.txt", "𝒜 acute asthma in Oslo, asthmas in Oslo")
    write("notes/b.txt", "𝒜 acute asthma in Oslo, asthmas in Oslo!")
    page.goto(start(*ANNOTATE).url)
    expect(tagged(page)).to_have_text(["asthma"])
    keys(page, "j", "[", "ArrowRight", "ArrowRight", "l")
    page.keyboard.type("PLACE\n")
    expect(page.locator("#passage .likely")).to_have_text(["asthmas", "Oslo"])
    keys(page, "j", "c", "j", "2", "k", "2")
    expect(page.locator("#passage .tag")).to_have_text(["D", "PLACE", "PLACE", "PLACE"])
    keys(page, "u", "Enter")
    expect(page.locator("#progress")).to_contain_text("1 of 2")
    assert mentions(gold()) == [("acute asthma", "D"), ("Oslo", "PLACE"), ("asthmas", "D"), ("Oslo", "PLACE")]
    keys(page, "u")
    expect(page.locator("#progress")).to_contain_text("0 of 2")
    assert gold() == []
    expect(tagged(page)).to_have_count(4)
    keys(page, "s")
    expect(tagged(page)).to_have_count(1)
    page.check("#blind")
    expect(tagged(page)).to_have_count(0)
    keys(page, "Enter")
    expect(tagged(page)).to_have_count(4)
    assert "blind" not in json.loads(Path("gold.jsonl").read_text("utf-8")), "it had been shown pre-filled"
    keys(page, "n", "p")
    expect(page.locator("#passage-name")).to_contain_text("1. ")


def test_a_second_tab_overwrites_nothing_and_follows(start, page, browser, write):
    write("notes/a.txt", "asthma and a cold")
    url, other = start(*ANNOTATE).url, browser.new_page()
    for tab in (page, other):
        tab.goto(url)
        expect(tagged(tab)).to_have_count(2)
    keys(page, "j", "j", "x")
    expect(tagged(page)).to_have_count(1)
    keys(other, "Enter")
    expect(other.locator("#message")).to_contain_text("changed elsewhere")
    expect(tagged(other)).to_have_count(1)
    assert gold() == []
    keys(other, "Enter")
    expect(page.locator("#progress")).to_contain_text("1 of 1")
    assert mentions(gold()) == [("asthma", "D")]
    other.close()


def test_a_gap_in_the_gold_is_corrected_from_tune(serve, page):
    page.goto(serve())
    before = Path("gold.txt").read_text("utf-8")
    page.locator(".chip.class-5").first.click()
    keys(page, "g")
    expect(page.locator("#passage .selected")).to_have_text("cold")
    keys(page, "1")
    expect(tagged(page)).to_have_text(["gout", "cold"])
    assert Path("gold.txt").read_text("utf-8") == before.replace("a cold wind", "a [cold](D) wind")
    keys(page, "v")
    expect(page.locator("#figures dd span").first).to_have_text("0.600")


@pytest.mark.parametrize("options", [("-g", "D=ills.txt"), ("-r", "en"), ("-g", "D=ills.txt", "-r", "en")])
def test_a_block_applies_again_when_the_same_command_is_run(options, start, page, write, run):
    write("gold.txt", "In [Oslo](LOC) and Lisbon and Rome [asthma](D) came with a cold.\n")
    for round_, phrase in enumerate(["cold", "Lisbon", "Rome"]):
        server = start("tune", "gold.txt", *options)
        page.goto(server.url)
        page.fill("#phrase", phrase)
        page.click("#block")
        if round_ == 0:
            page.click("dialog [value=create]")
        expect(page.locator("#message")).to_contain_text(f'Done: block "{phrase}"')
        expect(page.locator("#options")).to_have_text("ner-rules extract FILE -r my-rules.yaml")
        server.terminate()
        assert "ner-rules extract FILE -r my-rules.yaml" in server.communicate()[1]
    assert [path.name for path in Path().glob("*.yaml")] == ["my-rules.yaml"]
    found = [
        span.text for span in ner_rules.load("my-rules.yaml")("In Oslo and Lisbon and Rome asthma came with a cold.")
    ]
    assert found == ["Oslo"] * ("en" in options) + ["asthma"] * ("-g" in options)


def test_an_accepted_change_of_case_is_saved(start, page, write):
    write("gold.txt", "[Asthma](D) came.\n[ASTHMA](D) went.\nThe [asthma](D) stayed.\n[Cold](D) too.\n")
    for _ in range(2):
        page.goto(start("tune", "gold.txt", "-g", "D=ills.txt").url)
        if not Path("my-rules.yaml").exists():
            page.get_by_role("tab", name="Suggestions").click()
            page.locator("#suggestions li", has_text="with case").first.locator("button").click()
            page.click("dialog [value=create]")
        expect(page.locator("#figures dd span").first).to_have_text("1.000")


def test_a_double_click_only_selects_a_span_and_a_drag_moves_it(start, page, write):
    write("ills.txt", "hay fever\n")
    write("notes/a.txt", "bad hay fever")
    page.goto(start(*ANNOTATE).url)
    tagged(page).dblclick(position={"x": 8, "y": 8})
    expect(page.locator("#passage .span.selected")).to_have_text("hay fever")
    first, last = page.locator("#passage span").first.bounding_box(), tagged(page).bounding_box()
    page.mouse.move(first["x"] + 1, first["y"] + 8)
    page.mouse.down()
    page.mouse.move(last["x"] + last["width"] - 1, last["y"] + 8, steps=4)
    page.mouse.up()
    expect(page.locator("#passage .span.selected")).to_have_text("bad hay fever")


def test_the_right_one_of_two_equal_texts_is_corrected_and_a_nested_span_stays(serve, page, write):
    spans = [{"start": 0, "end": 8, "label": "D"}, {"start": 4, "end": 8, "label": "X"}]
    lines = [json.dumps({"text": "bad gout", "spans": spans, "sample": part}) for part in ("held-out", "tuning")]
    page.goto(serve(write("twice.jsonl", "\n".join(lines))))
    page.locator(".chip", has_text="missed D").click()
    keys(page, "g")
    expect(page.locator("#passage .selected")).to_have_text(["bad ", "gout"])
    keys(page, "2")
    expect(page.locator("#passage .tag")).to_have_text(["X", "X"])
    assert [[span.label for span in document.spans] for document in ner_rules.read("twice.jsonl")] == [
        ["D", "X"],
        ["X", "X"],
    ]


def test_the_function_serves_the_same_page(start, page, write):
    write("notes/a.txt", "asthma")
    program = (
        "import ner_rules; ner_rules.annotate('notes', 'gold.jsonl', gazetteers={'D': 'ills.txt'}, open_browser=False)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as process:
        try:
            page.goto(process.stdout.readline())
            expect(tagged(page)).to_have_text(["asthma"])
        finally:
            process.kill()
