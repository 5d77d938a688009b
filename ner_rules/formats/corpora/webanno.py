"""WebAnno TSV 3, as WebAnno and INCEpTION export it. Its offsets count UTF-16 units."""

import re
from dataclasses import dataclass

from ner_rules.document import Corpus, Document, Span, Tokenization
from ner_rules.errors import InputError, Location, excerpt, option, suggest
from ner_rules.files.lines import split_lines
from ner_rules.formats.corpora.spans import checked_span, from_utf16
from ner_rules.formats.source import Source

_ROW = re.compile(r"\d+-\d+(\.\d+)?\t(\d{1,12})-(\d{1,12})\t([^\t]*)\t?(.*)")
_VALUE = re.compile(r"((?:\\.|[^|\\])+?)(?:\[(\d+)\])?(?:\||$)")
_LONGEST_GAP = 100_000  # characters between sentences; more means a wrong offset


@dataclass(frozen=True)
class _Layer:
    """An annotation layer, with the columns of its label and concept id."""

    name: str
    label_column: int
    id_column: int | None


def recognises(source: Source) -> bool:
    return source.sample.lstrip().startswith("#FORMAT=WebAnno TSV 3")


def read(source: Source) -> Corpus:
    name = source.name
    corpus = Corpus(name=name)
    lines = split_lines(source.text)
    layers = _entity_layers(lines, corpus, source.reading.tag_column)
    rows = []
    pieces, sentence, units = [], [], 0
    for number, line in enumerate(lines, 1):
        where = Location(name, number)
        if line.startswith("#Text="):
            sentence.append(_unescape(line[6:]))
        elif line.strip() and not line.startswith("#"):
            if not (row := _ROW.match(line)):
                raise InputError(f"{excerpt(line)} is no token line, such as `1-1<tab>0-4<tab>Oslo<tab>LOC`", where)
            rows.append((row, where, bool(sentence)))
            if sentence:
                gap = int(row[2]) - units
                if not 0 <= gap <= _LONGEST_GAP:
                    raise InputError(f"the sentence starts at {row[2]}, but the one before ends at {units}", where)
                pieces += ["\n" * gap, "\n".join(sentence)]
                units += gap + len(pieces[-1].encode("utf-16-le", "surrogatepass")) // 2
                sentence = []
    corpus.append(_document("".join(pieces), rows, layers, corpus))
    return corpus


def _entity_layers(lines: list[str], corpus: Corpus, asked: str | None) -> list[_Layer]:
    """Return the layers that hold entities.

    They are those with the feature that is `asked` for, else those with "entity" in their names, else all but the
    built-in layers, such as parts of speech.
    """
    declared, column = [], 0
    for header in (line[6:] for line in lines if line.startswith("#T_SP=")):
        kind, *names = header.strip().rstrip("|").split("|")
        declared.append((kind, {feature: column + at for at, feature in enumerate(names or [""])}))
        column += max(len(names), 1)
    if asked:
        chosen = [(kind, features) for kind, features in declared if asked in features]
        if not chosen:
            known = [feature for _, features in declared for feature in features]
            raise InputError(f"no layer has the feature {asked}; {suggest(asked, known)}", corpus.name)
    else:
        chosen = [(kind, features) for kind, features in declared if "entity" in kind.rpartition(".")[2].lower()]
        chosen = chosen or [(kind, features) for kind, features in declared if ".dkpro." not in kind]
    for kind, features in declared:
        corpus.notes[f"layer {kind.rpartition('.')[2]} left out"] += (kind, features) not in chosen
    return [
        _Layer(
            kind.rpartition(".")[2],
            features[asked or _label_feature(features, lines, corpus.name)],
            features.get("identifier"),
        )
        for kind, features in chosen
    ]


def _label_feature(features: dict[str, int], lines: list[str], name: str) -> str:
    """Return the feature that holds labels: it has a usual name, or it alone has words other than true and false."""
    if usual := [feature for key in ("value", "label", "type") for feature in features if feature.lower() == key]:
        return usual[0]
    rows = [row[5].split("\t") for row in map(_ROW.match, lines) if row]
    values = {
        feature: {value for row in rows if column < len(row) for value, _ in _values(row[column]) if value}
        for feature, column in features.items()
        if feature != "identifier"
    }
    worded = [
        feature
        for feature, seen in values.items()
        if any(re.search(r"[^\W\d]", value) for value in seen - {"true", "false"})
    ]
    if len(worded) > 1:
        raise InputError(
            f"which feature is the label? Give {option('tag_column')} and one of {', '.join(worded)}", name
        )
    return (worded or list(features))[0]


def _document(
    text: str, rows: list[tuple[re.Match[str], Location, bool]], layers: list[_Layer], corpus: Corpus
) -> Document:
    offset = from_utf16(text)
    tokens, opens, lines = [], [], []
    found: dict[tuple[str, object], tuple[int, int, str, str | None]] = {}
    previous: dict[str, tuple[str, object]] = {}
    for row, where, opens_sentence in rows:
        if row[2] == row[3]:
            corpus.notes["spans of no width left out"] += 1
            continue
        token = checked_span(text, offset(int(row[2])), offset(int(row[3])), "token", where, _unescape(row[4]))
        is_part = row[1] is not None
        if not is_part:
            tokens.append((token.start, token.end))
            opens.append(opens_sentence)
            lines.append(where.line)
            previous = {}
        cells = row[5].split("\t")
        for layer in layers:
            if max(layer.label_column, layer.id_column or 0) >= len(cells):
                raise InputError(f"this line has too few columns for the layer {layer.name}", where)
            concepts = _values(cells[layer.id_column]) if layer.id_column is not None else []
            for index, (label, number) in enumerate(_values(cells[layer.label_column])):
                key: tuple[str, object] = (layer.name, number or (where.line, index))
                concept = concepts[index][0] if index < len(concepts) else None
                start, end = token.start, token.end
                # The line of part of a token narrows what the whole token's line said of the same span.
                if is_part and (twin := previous.pop(f"{layer.name} {number}", None)):
                    key = twin
                    start = max(start, found[key][0]) if found[key][0] >= tokens[-1][0] else found[key][0]
                elif key in found:
                    start = found[key][0]
                if number and not is_part:
                    previous[f"{layer.name} {number}"] = key
                found[key] = (start, end, label or layer.name, concept)
    spans = [Span(start, end, label, text[start:end], kb_id=concept) for start, end, label, concept in found.values()]
    return Document(text, spans, None, {}, Tokenization.of(tokens, opens, lines), Location(corpus.name))


def _values(cell: str) -> list[tuple[str | None, str]]:
    """Return each annotation in a cell: its value or None, and the number that ties its tokens together."""
    stacked = _VALUE.findall(cell.strip()) if cell.strip() != "_" else []
    return [(None if value == "*" else _unescape(value), number) for value, number in stacked]


def _unescape(text: str) -> str:
    controls = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}
    return re.sub(r"\\([tnrf\\\[\]|_;*-])", lambda escape: controls.get(escape[1], escape[1]), text)
