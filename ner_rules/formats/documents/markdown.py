"""The text of Markdown: what a reader sees, and the words that a renderer would hide by mistake."""

import html
import re

from ner_rules.document import Corpus
from ner_rules.errors import InputError, option
from ner_rules.files.lines import split_lines
from ner_rules.formats.documents.web import TAGS, UNSEEN, visible_text
from ner_rules.formats.source import Source

MOST_BYTES = 20 << 20

_FRONT_MATTER = re.compile(r"(?s)\A---\r?\n(\w+:.*?)\r?\n---\r?\n")
_DEFINITION = re.compile(r"\](:\s*\S*)")  # as in `[1]: https://example.org`
_TABLE_BODY = re.compile(
    r"(?m)^(?=.*\|)(?=.*-)([-|:> \t]+)\n((?:[> \t]*+.+\n?)+)"
)  # the line under the headings, and rows
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_LONE_TILDE = re.compile(r"(?<![~\\])~(?!~)")  # means "about" or "to" far more often than it strikes words out
# Noncharacters stand in for marks that are text, and not syntax. Unicode sets them aside for use inside a program.
_COLON, _BAR, _TILDE = "\ufdd0\ufdd1\ufdd2"


def read(source: Source) -> Corpus:
    import pyromark

    name = source.name
    if len(source.data) > MOST_BYTES:
        raise InputError(f"Markdown may have {MOST_BYTES:,} bytes; split it, or pass {option('format', 'text')}", name)
    front = _FRONT_MATTER.match(source.text)
    body = re.sub(r"\r\n?", "\n", source.text[front.end() if front else 0 :])
    body = _LONE_TILDE.sub(_TILDE, _TABLE_BODY.sub(_keep_spare_cells, _DEFINITION.sub(_keep_footnote, body)))
    markup = pyromark.html(body, options=pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH)
    markup = _escape_false_tags(markup.replace(_COLON, ":").replace(_BAR, "|").replace(_TILDE, "~"))
    fields = "".join(f"<p>{html.escape(line)}</p>" for line in split_lines(front[1])) if front else ""
    return source.as_one_document(visible_text(fields + markup, name))


def _keep_footnote(definition: re.Match[str]) -> str:
    """Keep a footnote such as `[1]: Oslo` from being read as the definition of a link, which is not shown."""
    is_link = re.search(r"[/#:]|\.\w", definition[1][1:])
    return definition[0] if is_link else definition[0].replace(":", _COLON, 1)


def _keep_spare_cells(table: re.Match[str]) -> str:
    """Join the cells beyond a table's last heading, which are not shown, to the cell before them."""
    columns, rows = sum("-" in cell for cell in table[1].split("|")), []
    for row in table[2].split("\n"):
        cells = _CELL_EDGE.split(row)
        last = columns - 1 + (not cells[0].strip("> \t"))
        has_spare = "".join(cells[last + 1 :]).strip()
        rows.append(
            "|".join([*cells[:last], _BAR.join(cells[last:]).rstrip().removesuffix(_BAR)]) if has_spare else row
        )
    return "\n".join([table[1], *rows])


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
