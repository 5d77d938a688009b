"""The text of a web page, as a reader sees it.

Blocks are set apart by blank lines, so that no name runs from one into the next. A list item starts with `- `,
and the cells of a row have ` | ` between them.
"""

import re
from collections import Counter
from typing import Any

from ner_rules.document import Corpus
from ner_rules.errors import InputError, option
from ner_rules.files.decoding import decode_declared
from ner_rules.formats.documents.superscripts import superscript
from ner_rules.formats.source import Source
from ner_rules.text.folding import one_line

MOST_NESTING = 20_000

UNSEEN = {"script", "style", "template", "noscript", "svg", "iframe", "select", "rt", "rp"}
_BLOCKS = """
    address article aside blockquote br button caption center dd details dialog div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary table textarea title
    tr ul
"""
_INLINE = """
    a abbr audio b bdi bdo big body cite code col colgroup del dfn em embed font head html i img input ins kbd label
    link mark meta object option path picture q ruby s samp small source span strike strong sub sup tbody td tfoot th
    thead time tt u var video wbr
"""
_BLOCK_TAGS = frozenset(_BLOCKS.split())
TAGS = {*_BLOCK_TAGS, *UNSEEN, *_INLINE.split()}
_UNCLOSED = {"br", "dd", "dt", "hr", "img", "input", "li", "link", "meta", "option", "p", "path", "td", "th", "tr"}
_START = re.compile(r"(?is)\s*(<\?xml[^>]*>\s*)?(<!--[^>]*-->\s*){0,9}<(!doctype html|(html))\b")
_CHARSET = re.compile(rb"""(?i)<(?:meta[^>]{0,200}charset|\?xml[^>]{0,50}encoding)\s*=\s*["']?([\w-]+)""")
_SELF_CLOSED = re.compile(r"(?i)<(?!br\b)([a-z]\w{0,20})(\s[^<>]*)?/>")


def recognises(source: Source) -> bool:
    """Has the file a doctype, or does `<html>` enclose it?"""
    start = _START.match(source.sample)
    if start is None or not start[4] or not source.is_all_sampled:
        return start is not None
    return source.sample.rstrip().lower().endswith("</html>")


def read_html(source: Source) -> Corpus:
    declared = _CHARSET.search(source.data[:4096])
    markup = decode_declared(
        source.data, source.name, source.reading.encoding, declared[1].decode() if declared else None
    )
    return source.as_one_document(visible_text(markup, source.name))


def visible_text(markup: str, name: str) -> str:
    """Return the text that a browser would show for this HTML. `name` is the file's, for errors."""
    from selectolax.lexbor import LexborHTMLParser

    # To an HTML parser, the `<script/>` of XHTML is left open, and swallows the page.
    markup = _SELF_CLOSED.sub(r"<\1\2></\1>", markup)
    if _depth(markup) > MOST_NESTING:
        raise InputError(
            f"its tags nest over {MOST_NESTING:,} deep; pass {option('format', 'text')} to read it raw", name
        )
    page = _Page()
    # A tag's name waits on the stack until it closes, since a page may nest deeper than Python can recurse.
    stack: list[Any] = [LexborHTMLParser(markup).root]
    while stack:
        node = stack.pop()
        if isinstance(node, str):
            page.close(node)
        elif node.tag == "-text":
            page.parts.append(node.text_content or "")
        elif _is_seen(node):
            if node.tag == "a" and _follows_link(node):
                page.parts.append(" | ")
            page.open(node.tag)
            stack += [node.tag, *reversed(list(node.iter(include_text=True)))]
    page.end_block()
    return "\n\n".join(page.blocks)


def _is_seen(node: Any) -> bool:
    if not node.tag or node.tag in UNSEEN or node.tag.startswith("-"):
        return False
    if node.tag in ("html", "body"):  # some pages are hidden until a script has run
        return True
    attributes = node.attributes
    is_closed = node.tag == "dialog" and "open" not in attributes
    is_hidden = attributes.get("hidden", "until-found") != "until-found"
    return not (is_closed or is_hidden or re.search(r"(?i)(?<![\w-])display\s*:\s*none", attributes.get("style") or ""))


def _follows_link(link: Any) -> bool:
    """Would this link's text run into that of the link before it, as in a menu that only styles keep apart?"""
    other = link.prev
    if not other or other.tag != "a" or other.attributes.get("href") == link.attributes.get("href"):
        return False
    return bool(other.text()[-1:].isalnum() and link.text()[:1].isalnum())


def _depth(markup: str) -> int:
    """Estimate how deep the tags nest, since the parser's time grows with the square of the depth.

    Tags that need no closing do not count.
    """
    open_tags: Counter[str] = Counter()
    depth = deepest = 0
    for closes, tag in re.findall(r"<(/?)([a-z][\w-]{0,30})", markup.lower()):
        if tag in _UNCLOSED:
            continue
        change = -min(1, open_tags[tag]) if closes else 1
        open_tags[tag] += change
        depth += change
        deepest = max(deepest, depth)
    return deepest


class _Page:
    """Collects a page's text into blocks as its tags open and close."""

    def __init__(self) -> None:
        self.blocks: list[str] = []
        self.parts: list[str] = []
        self.bullet = ""
        self.cells = 0  # so far in the row
        self.raised: list[int] = []  # where each open superscript starts among the parts
        self.keeps_lines = False

    def open(self, tag: str) -> None:
        if tag == "sup":
            self.raised.append(len(self.parts))
        elif tag in ("td", "th"):
            self.parts.append(" | " if self.cells else "")
            self.cells += 1
        elif tag == "br" and self.cells:
            self.parts.append("; ")
        elif self.cells and tag in ("p", "div"):
            self.parts.append(" ")
        elif tag in _BLOCK_TAGS:
            self.end_block()
            if tag == "li":
                self.bullet = "- "
            self.keeps_lines |= tag == "pre"

    def close(self, tag: str) -> None:
        if tag == "sup" and self.raised:
            start = self.raised.pop()
            self.parts[start:] = [superscript("".join(self.parts[start:]), "".join(self.parts[start - 1 : start]))]
        elif self.cells and tag in ("p", "div", "br"):
            self.parts.append(" ")
        elif tag in _BLOCK_TAGS:
            self.end_block()
            self.bullet = ""
            self.keeps_lines &= tag != "pre"

    def end_block(self) -> None:
        written = "".join(self.parts)
        text = written.strip() if self.keeps_lines else one_line(written)
        if text.strip("| "):
            self.blocks.append(self.bullet + text)
            self.bullet = ""
        self.parts, self.cells, self.raised = [], 0, []
