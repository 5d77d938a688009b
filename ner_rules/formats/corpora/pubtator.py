"""PubTator: `id|t|title`, `id|a|abstract`, then a tab-separated line for each mention."""

import re
from collections.abc import Iterable
from typing import TextIO

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, Location, excerpt
from ner_rules.files.lines import split_lines
from ner_rules.formats.corpora.spans import checked_span
from ner_rules.formats.losses import Losses
from ner_rules.formats.source import Source

_PASSAGE = re.compile(r"([^|\t]+)\|([ta])\|(.*)", re.DOTALL)
_BREAKS = re.compile(r"[\t\r\n]")


def recognises(source: Source) -> bool:
    """Does the file start with a title, and is every line a passage or a mention?"""
    if not re.match(r"\s*[^|\s]+\|t\|", source.sample):
        return False
    lines = [line for line in split_lines(source.sample) if line.strip()]
    fitting = sum(_PASSAGE.match(line) is not None or line.count("\t") > 1 for line in lines)
    return source.is_gold or (len(lines) > 1 and source.is_proved("pubtator", fitting, len(lines) - fitting))


def read(source: Source) -> Corpus:
    name = source.name
    corpus = Corpus(name=name)
    for number, line in enumerate(split_lines(source.text), 1):
        where = Location(name, number)
        passage = _PASSAGE.match(line)
        if passage and passage[2] == "t":
            corpus.append(Document(passage[3], [], passage[1].strip(), origin=where))
        elif line.strip():
            fields = [passage[1]] if passage else line.split("\t")
            if not passage and len(fields) < 3:
                raise InputError(f"{excerpt(line)} is neither `id|t|title` nor a mention with tabs in it", where)
            if not corpus or fields[0].strip() != corpus[-1].id:
                raise InputError(f"this line of document {fields[0]} does not follow its `|t|` line", where)
            document = corpus[-1]
            if passage:
                if passage[3]:
                    document.text += " " + passage[3]
            elif not re.fullmatch(r"-?\d+", fields[1].strip()) and len(fields) < 6:
                corpus.notes["relations left out"] += 1
            else:
                start, end, mention, label, concept = (*fields[1:], "", "", "")[:5]
                kb_id = None if concept.strip() in ("-", "-1") else concept.strip()
                document.spans.append(checked_span(document.text, start, end, label.strip(), where, mention, kb_id))
    return corpus


def write(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    for number, document in enumerate(documents, 1):
        identifier = losses.substitute(r"[|\s]", "_", document.id, "ids with _ for a space or |") or str(number)
        text, breaks = _BREAKS.subn(" ", document.text)
        losses.add("line breaks and tabs turned into spaces", breaks)
        # The title is taken to be the first sentence; a reader puts one space back after it.
        gap = re.search(r"(?<=[.?!\]]) (?=.)", text)
        title, abstract = (text[: gap.start()], text[gap.end() :]) if gap else (text, "")
        lines = [f"{identifier}|t|{title}", f"{identifier}|a|{abstract}"]
        for span in document.spans:
            cells = [
                identifier,
                span.start,
                span.end,
                text[span.start : span.end],
                span.label,
                "|".join(span.kb_ids) or None,
            ]
            lines.append("\t".join(_BREAKS.sub(" ", str(cell)) for cell in cells if cell is not None))
        stream.write("\n".join(lines) + "\n\n")
