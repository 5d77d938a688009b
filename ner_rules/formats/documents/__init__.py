"""Files that hold text but no entities: web pages, Markdown, PDF, Word, e-mail, and tables with a column of text."""

import re
from importlib import import_module

from ner_rules.document import Document

_BY_SUFFIX = {
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **{f".{format}": format for format in ("pdf", "docx", "eml", "csv", "tsv", "xlsx")},
}
_MODULES = {
    "html": "web",
    "markdown": "web",
    "pdf": "pdf",
    "docx": "word",
    "eml": "mail",
    "csv": "rows",
    "tsv": "rows",
    "xlsx": "rows",
}
FORMATS = tuple(_MODULES)
BINARY = ("pdf", "docx", "xlsx")


def recognise(head: bytes, suffix: str) -> str | None:
    """Name the format by content where that is sure, and otherwise by the file's extension."""
    if head.startswith(b"%PDF-"):
        return "pdf"
    if head.startswith(b"PK\x03\x04") and (part := re.search(rb"(word/document)|xl/workbook", head)):
        return "docx" if part[1] else "xlsx"
    if re.match(rb"(?i)(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)\b", head):
        return "html"
    return _BY_SUFFIX.get(suffix.lower())


def read(data: bytes, name: str, format: str, encoding: str | None, text_column: str | None) -> list[Document]:
    """Each module is imported only now, since its library is slow to import or is an extra."""
    module = import_module(f"{__name__}.{_MODULES[format]}")
    documents: list[Document] = module.read(data, name, format, encoding, text_column)
    return documents
