"""The text of a Word document: its paragraphs and tables, without headers, footnotes or comments."""

import io
from collections.abc import Iterator
from typing import Any

from ner_rules.document import Document
from ner_rules.errors import Location, require
from ner_rules.formats.documents.raised import superscript
from ner_rules.formats.office import opening

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_SIGNS = {f"{_W}tab": "\t", f"{_W}br": "\n\n", f"{_W}cr": "\n\n", f"{_W}noBreakHyphen": "-"}


def read(data: bytes, name: str, *_: object) -> list[Document]:
    docx = require("docx", "documents", name)
    with opening(data, name, "Word document", ".docx"):
        blocks = list(_blocks(docx.Document(io.BytesIO(data)).element.body))
    return [Document("\n\n".join(block for block in blocks if block.strip("-| ")), id=name, origin=Location(name))]


def _blocks(parent: Any) -> Iterator[str]:
    """It walks the XML, since the library's own paragraphs leave out tracked insertions and content controls."""
    for element in parent:
        if element.tag == f"{_W}p":
            is_item = element.find(f"{_W}pPr/{_W}numPr") is not None or "List" in (element.style or "")
            yield "- " * is_item + _line(element)
        elif element.tag == f"{_W}tr":
            yield " | ".join("; ".join(filter(None, _blocks(cell))) for cell in element if cell.tag != f"{_W}trPr")
        else:
            yield from _blocks(element)


def _line(paragraph: Any) -> str:
    """Tabs part it as the cells of a row are parted."""
    parts = [""]
    for run in paragraph.xpath(".//w:r[not(ancestor::w:txbxContent)]"):
        text = "".join((part.text or "") if part.tag == f"{_W}t" else _SIGNS.get(part.tag, "") for part in run)
        is_raised = run.find(f"{_W}rPr/{_W}vertAlign[@{_W}val='superscript']") is not None
        parts.append(superscript(text, parts[-1]) if is_raised else text)
    return " | ".join(filter(None, map(str.strip, "".join(parts).split("\t"))))
