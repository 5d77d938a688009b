import re

import pytest

HOSTILE = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def report(page, write, run):
    gold = f"😀 [Oslo](LOC) and [New York City](LOC)\n[{HOSTILE}](<b>) is [Nice](ORG) in May\n"
    write("gold.txt", gold + "[Oslo](LOC)\n" * 400)
    lists = ("-g", write("loc.txt", "Oslo\nNew York\nNice\nMay"))
    assert run("evaluate", "gold.txt", *lists, "--errors", "-o", "report.html").status == 0
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    address = write("x", "").with_name("report.html").resolve().as_uri()
    page.goto(address)
    yield page
    assert requests == [address]


def test_it_has_its_charts_and_tables(report):
    captions = report.locator("figcaption").all_inner_texts()
    assert captions == ["F1, exact against relaxed", "Precision and recall after each phase (exact)"]
    assert report.locator("tr", has_text="micro").locator("td").all_inner_texts()[:3] == ["401", "3", "3"]
    assert report.locator(".matrix tbody tr").nth(2).locator("th, td").all_inner_texts() == ["ORG", "", "1", "", ""]


def test_markup_in_texts_and_labels_stays_text(report):
    assert report.locator("img, b").count() == 0
    assert HOSTILE in report.locator("article .gold").all_inner_texts()


def test_filters(report):
    assert report.locator("article .gold").first.inner_text() == "Oslo"  # after an emoji
    assert report.locator("article").count() < 402
    report.get_by_role("button", name="Show more").click()
    assert report.locator("article").count() == 402
    report.select_option("[name=class]", "mistakes")
    chips = ["↔ wrong boundary LOC", "− missed <b>", "≠ wrong label ORG → LOC", "+ spurious LOC"]
    assert report.locator(".chip").all_inner_texts() == chips
    report.select_option("[name=label]", "ORG")
    assert report.locator("output").inner_text() == "1 mark in 1 document"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_has_the_contrast_that_wcag_asks_for(report, scheme):
    def luminance(selector, part):
        colour = report.locator(selector).first.evaluate(f"node => getComputedStyle(node).{part}")
        channels = [((int(value) / 255 + 0.055) / 1.055) ** 2.4 for value in re.findall(r"\d+", colour)]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05

    report.emulate_media(color_scheme=scheme)
    ground = luminance("body", "backgroundColor")
    assert (ground < 0.2) == (scheme == "dark")
    for selector in ("h1", "article h3", *(f".class-{kind}" for kind in (0, 1, 2, 4, 5))):
        ink = luminance(selector, "color")
        assert max(ink, ground) / min(ink, ground) >= 4.5, selector


def test_the_contents_link_to_every_heading(report):
    links = report.locator(".contents a")
    assert links.all_inner_texts() == report.locator("h2").all_inner_texts()
    links.last.click()
    assert report.locator("h2:target").inner_text() == "Documents"


@pytest.mark.parametrize("width", [390, 640, 1280])
def test_charts_are_legible(report, width):
    report.set_viewport_size({"width": width, "height": 800})
    scales = report.locator("svg:visible").evaluate_all("nodes => nodes.map(node => node.getScreenCTM().a)")
    assert len(scales) == 2
    assert min(scales) * 12 >= 11  # pixels of type
    assert report.evaluate("document.documentElement.scrollWidth") == width
