"""The text of a web page or of Markdown, as a reader sees it.

Blocks are set apart by blank lines, so that no name runs from one into the next. A list item starts with `- `,
and the cells of a row have ` | ` between them.
"""

import codecs
import re
from collections import Counter
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from ner_rules.document import Document
from ner_rules.errors import InputError, Location, warn
from ner_rules.formats.documents.raised import superscript
from ner_rules.formats.encodings import evident_encoding
from ner_rules.formats.files import decode
from ner_rules.text.folding import one_line

MOST_MARKDOWN = 20 << 20  # bytes
MOST_NESTING = 20_000

_UNSEEN = {"script", "style", "template", "noscript", "svg", "iframe", "select", "rt"}
_BLOCKS = """
    address article aside blockquote br button caption dd details div dl dt fieldset figcaption figure footer form h1 h2
    h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table title tr ul
"""
_BLOCK_TAGS = frozenset(_BLOCKS.split())
_UNCLOSED = {"br", "dd", "dt", "hr", "img", "input", "li", "link", "meta", "option", "p", "path", "td", "th", "tr"}
_FRONT_MATTER = re.compile(r"(?s)\A---\r?\n\w+:.*?\n---\r?\n")


def read(data: bytes, name: str, format: str, encoding: str | None, _: str | None) -> list[Document]:
    if format == "markdown" and len(data) > MOST_MARKDOWN:
        raise InputError(f"{name}: Markdown may have {MOST_MARKDOWN:,} bytes; split it, or pass --input-format text")
    markup = decode(data, name, encoding or (_declared_encoding(data) if format == "html" else None))
    markup = _rendered(markup, name) if format == "markdown" else markup
    return [Document(visible_text(markup, name), id=name, origin=Location(name))]


def _rendered(markdown: str, name: str) -> str:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    tokens, deepest = parser.parse(_FRONT_MATTER.sub("", markdown)), parser.options["maxNesting"] - 1
    if any(token.level >= deepest for token in tokens):
        warn(f"{name}: lists or quotes nest so deep that some text may be left out; --input-format text keeps it all")
    return str(parser.renderer.render(tokens, parser.options, {}))


def _declared_encoding(data: bytes) -> str | None:
    """A page that was saved again often still claims its old encoding, so valid UTF-8 is taken as that."""
    declared = re.search(rb"""(?i)<meta[^>]{0,200}charset=["']?([\w-]+)""", data[:4096])
    if not declared or evident_encoding(data) or "\ufffd" not in data.decode(errors="replace"):
        return None
    try:
        known = codecs.lookup(declared[1].decode()).name
    except LookupError:
        return None
    return None if known.startswith("utf") else {"iso8859-1": "cp1252", "ascii": None}.get(known, known)


def visible_text(markup: str, name: str) -> str:
    if _depth(markup) > MOST_NESTING:
        raise InputError(f"{name}: its tags nest over {MOST_NESTING:,} deep; pass --input-format text to read it raw")
    page = _Page()
    # A tag's name waits on the stack until it closes, since a page may nest deeper than Python can recurse.
    stack: list[Any] = [LexborHTMLParser(markup).root]
    while stack:
        node = stack.pop()
        if isinstance(node, str):
            page.close(node)
        elif node.tag == "-text":
            page.parts.append(node.text_content or "")
        elif node.tag == "sup":
            page.parts.append(superscript(node.text(), "".join(page.parts[-1:])))
        elif node.tag and node.tag not in _UNSEEN and not node.tag.startswith("-"):
            page.parts += [" | "] if node.tag == "a" and _follows_link(node) else []
            page.open(node.tag)
            stack += [node.tag, *reversed(list(node.iter(include_text=True)))]
    page.end_block()
    return "\n\n".join(page.blocks)


def _follows_link(link: Any) -> bool:
    """Only styles keep the links of a menu apart, so their words would run together."""
    other = link.prev
    if not other or other.tag != "a" or other.attributes.get("href") == link.attributes.get("href"):
        return False
    return bool(other.text()[-1:].isalnum() and link.text()[:1].isalnum())


def _depth(markup: str) -> int:
    """Estimate it, since the parser's time grows with its square. Some tags need no closing, and do not count."""
    open_tags: Counter[str] = Counter()
    depth = deepest = 0
    for closes, tag in re.findall(r"<(/?)([a-z][\w-]{0,30})", markup.lower()):
        change = 0 if tag in _UNCLOSED else -min(1, open_tags[tag]) if closes else 1
        open_tags[tag] += change
        depth += change
        deepest = max(deepest, depth)
    return deepest


class _Page:
    def __init__(self) -> None:
        self.blocks: list[str] = []
        self.parts: list[str] = []
        self.bullet = ""
        self.cells = 0  # so far in the row

    def open(self, tag: str) -> None:
        if tag in ("td", "th"):
            self.parts.append(" | " * bool(self.cells))
            self.cells += 1
        elif tag == "br" and self.cells:
            self.parts.append("; ")
        elif tag in _BLOCK_TAGS and not (self.cells and tag in ("p", "div")):
            self.end_block()
            self.bullet = "- " if tag == "li" else self.bullet

    def close(self, tag: str) -> None:
        if self.cells and tag in ("p", "div", "br"):
            self.parts.append(" ")
        elif tag in _BLOCK_TAGS:
            self.end_block()
            self.bullet = ""

    def end_block(self) -> None:
        if (text := one_line("".join(self.parts))).strip("| "):
            self.blocks.append(self.bullet + text)
            self.bullet = ""
        self.parts, self.cells = [], 0
