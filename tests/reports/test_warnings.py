import html
import json
import re
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def files(write):
    write("gold.txt", "".join(f"[Oslo](LOC) is {number} miles from [Bern](LOC)\n" for number in range(60)))
    write("loc.txt", "Oslo")
    write("cut.yaml", "LOC:\n  - Pier # 9\n")


@pytest.mark.parametrize("format", ["html", "markdown", "json"])
@pytest.mark.parametrize(
    "command",
    [
        "evaluate gold.txt -g loc.txt",
        "compare gold.txt list:loc.txt list:loc.txt",
        "search Cap gold.txt -g loc.txt",
        "learn gold.txt -o learned --folds 0",
        "gazetteer check cut.yaml --corpus gold.txt",
    ],
)
def test_a_report_has_its_warnings(run, command, format):
    result = run(*command.split(), "--labels", "LOC,NOWHERE", "-f", format)
    warnings = re.findall("^warning: (.*)", result.err, re.MULTILINE)
    assert warnings, result.err
    if format == "json":
        assert json.loads(result.out)["warnings"] == warnings
    else:
        assert all(warning in html.unescape(result.out).replace("\\", "") for warning in warnings)


def test_warnings_past_a_screenful_are_in_the_report_too(run):
    labels = [f"NOWHERE{number}X" for number in range(30)]
    arguments = ("evaluate", "gold.txt", "-g", "loc.txt", "--labels", ",".join(["LOC", *labels]))
    for name in ("out.json", "out.md", "out.html", "out.txt"):
        assert "more not shown" in run(*arguments, "-o", name).err
        assert all(label in Path(name).read_text() for label in labels)
    assert len(json.loads(Path("out.json").read_text())["warnings"]) >= 30
    assert "Warnings" not in run(*arguments).out


def test_a_skipped_input_is_named(run, write):
    result = run("search", "Cap", "gold.txt", write("broken.docx", b"PK\x03\x04"), "-g", "loc.txt", "-f", "json")
    (warning,) = json.loads(result.out)["warnings"]
    assert warning.startswith("skipped: broken.docx")
