"""The text of Markdown: what a reader sees, and the words that a renderer would hide by mistake."""

import html
import re
from typing import Any

from ner_rules.document import Corpus
from ner_rules.errors import InputError, option, warn
from ner_rules.files.lines import split_lines
from ner_rules.formats.documents.web import TAGS, UNSEEN, visible_text
from ner_rules.formats.source import Source

MOST_BYTES = 20 << 20

_FRONT_MATTER = re.compile(r"(?s)\A---\r?\n(\w+:.*?)\r?\n---\r?\n")
_CELL_EDGE = re.compile(r"(?<!\\)\|")


def read(source: Source) -> Corpus:
    from markdown_it import MarkdownIt

    name = source.name
    if len(source.data) > MOST_BYTES:
        raise InputError(f"Markdown may have {MOST_BYTES:,} bytes; split it, or pass {option('format', 'text')}", name)
    front = _FRONT_MATTER.match(source.text)
    body = source.text[front.end() if front else 0 :]
    parser = MarkdownIt("commonmark", {"inline_definitions": True}).enable(["table", "strikethrough"])
    tokens = parser.parse(body)
    if any(token.level >= parser.options["maxNesting"] - 1 for token in tokens):
        warn(
            f"lists or quotes nest so deep that some text may be left out; {option('format', 'text')} keeps it all",
            name,
        )
    _restore_hidden_words(tokens, re.split(r"\r\n?|\n", body))
    markup = _escape_false_tags(parser.renderer.render(tokens, parser.options, {}))
    fields = "".join(f"<p>{html.escape(line)}</p>" for line in split_lines(front[1])) if front else ""
    return source.as_one_document(visible_text(fields + markup, name))


def _restore_hidden_words(tokens: list[Any], lines: list[str]) -> None:
    """Put back footnotes that look like the definition of a link, and cells beyond a table's last heading."""
    cells: list[str] = []  # of the current row, which have not been shown yet
    for token in tokens:
        markup = None
        if token.type == "definition":
            is_link = re.search(r"[/#:]|\.\w", token.meta["url"])
            markup = "" if is_link else f"<p>{html.escape(' '.join(lines[slice(*token.map)]))}</p>"
        elif token.type == "tr_open":
            cells = _CELL_EDGE.split(lines[token.map[0]].strip("> \t").removeprefix("|"))
        elif token.type in ("td_open", "th_open"):
            del cells[:1]
        elif token.type == "tr_close":
            markup = "".join(f"<td>{html.escape(cell)}</td>" for cell in cells if cell.strip()) + "</tr>"
        if markup is not None:
            token.type, token.content = "html_block", markup


def _escape_false_tags(markup: str) -> str:
    """Keep as text what only looks like HTML: `<Eva Lund>`, or a `<script>` that is named and never closed."""
    last_closed = {closing[1].lower(): closing.start() for closing in re.finditer(r"</(\w+)", markup)}
    last_comment_end = markup.rfind("-->")

    def escaped(opening: re.Match[str]) -> str:
        name = opening[1]
        if name == "!--":
            is_tag = opening.start() < last_comment_end
        elif name.lower() in (*UNSEEN, "title", "textarea"):
            is_tag = opening.start() <= last_closed.get(name.lower(), -1)
        else:
            is_tag = name.lower() in TAGS and (name.islower() or name.isupper())
        return opening[0] if is_tag else html.escape(opening[0])

    return re.sub(r"</?([A-Za-z][\w.-]*|!--)", escaped, markup)
