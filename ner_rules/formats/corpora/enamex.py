"""MUC's inline markup: `<ENAMEX TYPE="PERSON">Ann</ENAMEX>`. It may be SGML, so no XML parser is used."""

import html
import re
from bisect import bisect_right

from ner_rules.document import Corpus, Document, Span
from ner_rules.errors import InputError, Location
from ner_rules.formats.source import Source

_ENTITY_TAG = re.compile(r"(?i)(b_|e_)?(enamex|timex[23]?|numex)")
_MARKUP = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[(?P<raw>.*?)(?:\]\]>|\Z)|<[?!][^<>]*>"
    r"|<(?P<closes>/?)(?P<tag>[A-Za-z][\w.:-]*)(?P<attributes>(?:\s[^<>]*)?/?)>",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""(?<![\w:-])([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_DOCUMENT_TAGS = ("doc", "document")
_ID_TAGS = ("docno", "docid")
_BLOCK_TAGS = ("p", "s", "sentence", "text", "txt", "hl", "headline", "title", "dateline", "div", "li", "br")


def recognises(source: Source) -> bool:
    """Has the file a pair of entity tags? Prose may quote such tags, so a text to tag must also start with markup."""
    sample, expects = source.sample, source.reading.expects
    opening = re.search(r"(?i)<(b_)?(enamex|timex[23]?|numex)[\s>]", sample)
    if not opening or source.suffix in (".md", ".markdown"):
        return False
    is_closed = re.search(rf"(?i)<(/|e_){opening[2]}[\s>]", sample) is not None
    is_markup = sample.lstrip().startswith("<") and sample.index("<") < opening.start()
    return expects == "gold" or (is_closed and (is_markup or expects != "raw"))


def read(source: Source) -> Corpus:
    return _Reader(source.text, source.name).read()


def _unescape(text: str) -> str:
    # html.unescape alone would turn `&copy=1` in a URL into a sign.
    return re.sub(r"&#?\w{1,30};", lambda entity: html.unescape(entity[0].replace("AMP", "amp")), text)


class _Reader:
    """Turns markup into documents and spans, in one pass.

    `<DOC>` starts a document. Paragraph and sentence tags become blank lines, and other tags are dropped.
    """

    def __init__(self, content: str, name: str) -> None:
        self.content = content
        self.corpus = Corpus(name=name)
        self.line_starts = [0, *(match.end() for match in re.finditer("\r\n?|\n", content))]
        self.start_document(0, None)

    def where(self, offset: int) -> Location:
        return Location(self.corpus.name, bisect_right(self.line_starts, offset))

    def start_document(self, offset: int, identifier: str | None) -> None:
        self.document = Document("", [], identifier, origin=self.where(offset))
        self.pieces: list[str] = []
        self.length = 0
        self.blank = ""  # white space, held back until text follows
        self.at_block = False
        self.opened: list[tuple[str, str, int, int]] = []  # tag, label, start in the text and in the file
        self.found: list[tuple[int, int, str]] = []

    def read(self) -> Corpus:
        position = 0
        in_id = False
        for markup in _MARKUP.finditer(self.content):
            text = _unescape(self.content[position : markup.start()]) + (markup["raw"] or "")
            if in_id:
                self.document.id = text.strip()
            else:
                self.add(text)
            position = markup.end()
            if markup[0].startswith("<!ENTITY"):
                raise InputError("XML entities are not read; write their text out", self.where(markup.start()))
            in_id = (markup["tag"] or "").lower() in _ID_TAGS and not markup["closes"]
            if markup["tag"]:
                self.tag(markup)
        self.add(_unescape(self.content[position:]))
        self.end_document()
        return self.corpus

    def add(self, text: str) -> None:
        body = text.strip()
        self.blank += text[: len(text) - len(text.lstrip())]
        if body:
            gap = ""
            if self.pieces:
                gap = "\n\n" if self.at_block else self.blank
            self.pieces += [gap, body]
            self.length += len(gap) + len(body)
            self.blank, self.at_block = text[len(text.rstrip()) :], False

    def tag(self, markup: re.Match[str]) -> None:
        name = markup["tag"].lower()
        attributes = {
            key.lower(): _unescape("".join(forms)) for key, *forms in _ATTRIBUTE.findall(markup["attributes"])
        }
        if entity := _ENTITY_TAG.fullmatch(name):
            if markup["closes"] or entity[1] == "e_":
                self.close(entity[2], markup.start())
            elif not markup["attributes"].endswith("/"):
                self.opened.append(
                    (entity[2], attributes.get("type") or entity[2].upper(), self.length, markup.start())
                )
                self.corpus.notes["optional spans read as required"] += attributes.get("status", "").upper() == "OPT"
        elif name in _DOCUMENT_TAGS:
            self.end_document()
            self.start_document(
                markup.start(), attributes.get("id") or attributes.get("name") or attributes.get("docno")
            )
        elif name in _BLOCK_TAGS:
            self.at_block = True

    def close(self, tag: str, offset: int) -> None:
        if not self.opened or self.opened[-1][0] != tag:
            raise InputError(f"</{tag.upper()}> closes no open <{tag.upper()}>; remove or move it", self.where(offset))
        _, label, start, _ = self.opened.pop()
        if start == self.length:
            raise InputError(f"this <{tag.upper()}> marks no text; remove it", self.where(offset))
        self.found.append((start, self.length, label))

    def end_document(self) -> None:
        if self.opened:
            tag, _, _, offset = self.opened[0]
            raise InputError(f"this <{tag.upper()}> is never closed; add </{tag.upper()}>", self.where(offset))
        text = self.document.text = "".join(self.pieces)
        for start, end, label in sorted(self.found):
            mention = text[start:end].lstrip()
            self.document.spans.append(Span(end - len(mention), end, label, mention))
        if text:
            self.corpus.append(self.document)
