"""The text of a Word document as Word shows it with all changes accepted: headers, body, notes and footers."""

import io
from collections.abc import Iterator
from typing import Any

from ner_rules.document import Corpus
from ner_rules.errors import require
from ner_rules.formats.documents.superscripts import superscript
from ner_rules.formats.office import opening
from ner_rules.formats.source import Source

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # repeats a text box
_UNSEEN = (f"{_W}del", f"{_W}moveFrom", f"{_W}rt", _FALLBACK)
_SIGNS = {f"{_W}tab": "\t", f"{_W}ptab": "\t", f"{_W}br": "\n\n", f"{_W}cr": "\n\n", f"{_W}noBreakHyphen": "-"}
# The font Symbol draws other characters than their codes say. Word adds 0xF000 to a code, or leaves it.
_DRAWN = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-¢£¥«¬\xad®¯²³´·¸¹»¾ÒÓÔÖâãä",
    "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ−′≤∞↔←↑→↓″≥×•÷≠≈—®©™√®©™",
)
_SYMBOL = _DRAWN | {0xF000 + code: _DRAWN.get(code, code) for code in range(32, 256)}


def read(source: Source) -> Corpus:
    docx = require("docx", "documents", source.name)
    with opening(source.data, source.name, "Word document", ".docx"):
        main = docx.Document(io.BytesIO(source.data)).part

        def parts(*kinds: str) -> list[str]:
            """Sections often repeat a header, which is given once."""
            related = [link for kind in kinds for link in main.rels.values() if link.reltype.endswith(f"/{kind}")]
            return list(dict.fromkeys(_text(docx.oxml.parse_xml(link.target_part.blob)) for link in related))

        texts = [*parts("header"), _text(main.element.body), *parts("footnotes", "endnotes", "footer")]
    return source.as_one_document("\n\n".join(filter(None, texts)))


def _text(root: Any) -> str:
    return "\n\n".join(block for block in _blocks(root) if block.strip("-| "))


def _below(parent: Any, *tags: str) -> Iterator[Any]:
    """Yield the nearest elements with these tags, through whatever wraps them, but not what is deleted."""
    for element in parent:
        if element.tag in tags:
            yield element
        elif element.tag not in _UNSEEN:
            yield from _below(element, *tags)


def _blocks(parent: Any) -> Iterator[str]:
    """Yield the text of each paragraph and table row.

    It walks the XML, since python-docx's paragraphs leave out tracked insertions and content controls.
    """
    runs: list[Any] = []
    for element in _below(parent, f"{_W}p", f"{_W}tr"):
        if element.tag == f"{_W}tr":
            if element.find(f"{_W}trPr/{_W}del") is None:
                yield " | ".join("; ".join(filter(None, _blocks(cell))) for cell in _below(element, f"{_W}tc"))
            continue
        runs += _below(element, f"{_W}r", f"{_MATH}r")
        # A paragraph whose mark is deleted runs on into the next.
        is_joined = any(element.find(f"{_W}pPr/{_W}rPr/{change}") is not None for change in _UNSEEN[:2])
        if not is_joined or getattr(element.getnext(), "tag", None) != f"{_W}p":
            is_item = element.find(f"{_W}pPr/{_W}numPr") is not None or "List" in (element.style or "")
            yield f"- {_line(runs)}" if is_item else _line(runs)
            for box in (box for run in runs for box in _below(run, f"{_W}txbxContent")):
                yield from _blocks(box)
            runs = []


def _line(runs: list[Any]) -> str:
    """Return the visible text of a paragraph's runs. A tab becomes ` | `, as between the cells of a row."""
    parts = [""]
    for run in runs:
        if _setting(run, "vanish") in (None, "0", "false", "off"):
            text = "".join(_characters(part, run) for part in run)
            parts.append(superscript(text, parts[-1]) if _setting(run, "vertAlign") == "superscript" else text)
    return " | ".join(filter(None, map(str.strip, "".join(parts).split("\t"))))


def _setting(run: Any, name: str, attribute: str = "val") -> str | None:
    """Return a formatting property of a run, or None if it is not set."""
    element = run.find(f"{_W}rPr/{_W}{name}")
    return None if element is None else str(element.get(f"{_W}{attribute}", "on"))


def _characters(part: Any, run: Any) -> str:
    if part.tag in (f"{_W}t", f"{_MATH}t"):
        text, font = part.text or "", _setting(run, "rFonts", "ascii")
    elif part.tag == f"{_W}sym":
        text, font = chr(int(part.get(f"{_W}char", "20"), 16)), part.get(f"{_W}font")
    elif part.tag == f"{_W}ruby":
        return _line(list(_below(part, f"{_W}r")))
    else:
        return _SIGNS.get(part.tag, "")
    return text.translate(_SYMBOL) if font == "Symbol" else text
