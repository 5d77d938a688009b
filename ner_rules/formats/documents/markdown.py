"""The text of Markdown: what a reader sees, and the words that a renderer would hide by mistake."""

import html
import re
from typing import Any

from ner_rules.document import Corpus
from ner_rules.errors import InputError, option
from ner_rules.files.lines import split_lines
from ner_rules.formats.documents.web import TAGS, UNSEEN, visible_text
from ner_rules.formats.source import Source

MOST_BYTES = 20 << 20

_FRONT_MATTER = re.compile(r"(?s)\A---\r?\n(\w+:.*?)\r?\n---\r?\n")
_LINK = r"<?(?:\w+://|\.{0,2}/|[^]\s@]*(?:#|\.[a-z]{2,5}(?![^\s>?])))"  # a URL, a path, an anchor or a file's name
_DEFINITION = re.compile(rf"(\[\^[^][\n]*)?\]:(?=\s*({_LINK})?)")  # as in `[1]: https://example.org`
_DEFINITION_LINE = re.compile(r"(?m)^(?= {0,3}\[[^][\n]+\]:)")
_CELL_EDGE = re.compile(rb"\s?(?<!\\)\|\s?")
_LONE_TILDE = re.compile(r"(?<![~\\])~(?!~)")  # means "about" or "to" far more often than it strikes words out
_BARE_ATTRIBUTES = {"checked", "controls", "disabled", "hidden", "markdown", "nowrap", "open"}
# Noncharacters, which Unicode sets aside for use inside a program. Two stand in for marks that are text and not syntax,
# and the third makes an empty heading, which ends a paragraph.
_COLON, _TILDE, _BREAK = "\ufdd0", "\ufdd1", "\ufdd2"


def read(source: Source) -> Corpus:
    import pyromark

    name = source.name
    if len(source.data) > MOST_BYTES:
        raise InputError(f"Markdown may have {MOST_BYTES:,} bytes; split it, or pass {option('format', 'text')}", name)
    front = _FRONT_MATTER.match(source.text)
    body = re.sub(r"\r\n?", "\n", source.text[front.end() if front else 0 :])
    body = _LONE_TILDE.sub(_TILDE, _DEFINITION.sub(_keep_unless_link, _DEFINITION_LINE.sub(f"# {_BREAK}\n", body)))
    parser = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH)
    markup = parser.html(_keep_spare_cells(body, parser))
    for stand_in, text in ((_COLON, ":"), (_TILDE, "~"), (f"# {_BREAK}\n", ""), (_BREAK, "")):
        markup = markup.replace(stand_in, text)
    fields = "".join(f"<p>{html.escape(line)}</p>" for line in split_lines(front[1])) if front else ""
    return source.as_one_document(visible_text(fields + _escape_false_tags(markup), name))


def _keep_unless_link(definition: re.Match[str]) -> str:
    """Keep `[1]: Oslo` from being read as the definition of a link, which is not shown."""
    is_footnote, is_link = definition.groups()
    return definition[0] if is_link and not is_footnote else definition[0][:-1] + _COLON


def _keep_spare_cells(body: str, parser: Any) -> str:
    """Join the cells beyond a table's last heading, which are not shown, to the cell before them."""
    rows = (line.strip("> \t").removeprefix("|").removesuffix("|") for line in body.split("\n") if "|" in line)
    if len({row.count("|") for row in rows}) < 2:  # all are equally wide, so the slow search is spared
        return body
    data, parts, copied, cell_end = body.encode(errors="replace"), [], 0, 0
    for event, place in parser.events_with_range(body):
        if event == {"End": "TableCell"}:
            cell_end = place["end"]
        elif event == {"End": "TableRow"} and (spare := data[cell_end : place["end"]].rstrip(b"| \t\n")):
            parts += [data[copied:cell_end], _CELL_EDGE.sub(rb" \\| ", spare)]
            copied = cell_end + len(spare)
    return b"".join([*parts, data[copied:]]).decode()


def _escape_false_tags(markup: str) -> str:
    """Keep as text what only looks like HTML: `<Eva Lund>`, `a<b and c>d`, or a `<script>` that is never closed."""
    last_closed = {closing[1].lower(): closing.start() for closing in re.finditer(r"</(\w+)", markup)}
    last_comment_end = markup.rfind("-->")

    def escaped(opening: re.Match[str]) -> str:
        name = opening[1]
        if name == "!--":
            is_tag = opening.start() < last_comment_end
        elif name.lower() in (*UNSEEN, "title", "textarea"):
            is_tag = opening.start() <= last_closed.get(name.lower(), -1)
        else:
            has_prose = not _BARE_ATTRIBUTES.issuperset((opening[2] or "").split())
            is_tag = name.lower() in TAGS and (name.islower() or name.isupper()) and not has_prose
        return opening[0] if is_tag else html.escape(opening[0])

    return re.sub(r"</?([A-Za-z][\w.-]*|!--)(?=(\s[^<>=/]*)>|)", escaped, markup)
