"""Which column of a table holds what: as the user says, else by its heading, else by its content."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ner_rules.errors import InputError, Location, excerpt, suggest, warn
from ner_rules.formats.dictionaries.headings import kind_of, plain
from ner_rules.formats.dictionaries.options import NONE, ReadOptions, advice
from ner_rules.formats.grid import TITLE_ROWS, Row

LABEL = re.compile(r"[^\W\d]+([-/][^\W\d]+)*")
IDENTIFIER = re.compile(r"\S*\d\S*")
_ROLES = ("phrase", "synonyms", "label", "id", "name")


@dataclass
class Columns:
    """`roles` has the columns of each of `_ROLES`; the other columns with a heading are attributes."""

    width: int
    headings: list[str]
    roles: dict[str, list[int]] = field(default_factory=dict)

    def first(self, role: str) -> int | None:
        return next(iter(self.roles.get(role, ())), None)

    def free(self) -> list[int]:
        taken = {column for columns in self.roles.values() for column in columns}
        return [column for column in range(self.width) if column not in taken]

    def headed(self, *kinds: str) -> list[int]:
        return [column for column in self.free() if kind_of(self.headings[column]) in kinds]


def named_by_user(options: ReadOptions) -> set[str]:
    values = [getattr(options, role) for role in _ROLES]
    names = {plain(name) for value in values for name in (value, *value.split("+"))}
    return {name for name in names if name not in ("", NONE) and not name.isdigit()}


def find_header(rows: Sequence[Row], options: ReadOptions) -> int | None:
    """Return the index of the header, which may stand below a title."""
    top, wanted = [row.texts() for row in rows[:200]], named_by_user(options)
    filled = [sum(map(bool, cells)) for cells in top]
    first_full = next((index for index, count in enumerate(filled) if count > 1), 0)
    for index, cells in enumerate(top[:TITLE_ROWS]):
        known = [column for column, cell in enumerate(cells) if kind_of(cell) or plain(cell) in wanted]
        # A label such as TERM looks like a heading, but comes again in its column.
        recurs = any(other != cells and other[at : at + 1] == [cells[at]] for other in top[index:] for at in known)
        # Headings that each span several columns may stand above the columns' own.
        below = sum(map(bool, map(kind_of, top[min(index + 1, len(top) - 1)])))
        is_upper = len(set(filter(None, cells))) < len(cells) and below > max(1, len({cells[at] for at in known}))
        is_lower = index == first_full + 1 and len(set(filter(kind_of, top[first_full]))) > 1
        if wanted & set(map(plain, cells)) and index >= first_full:
            return index
        if not recurs and not is_upper and (len(known) > 1 or (known and (index == first_full or is_lower))):
            is_lone_phrase = filled[index] == 1 and kind_of(cells[known[0]]) in ("remark", "label", "id")
            return None if is_lone_phrase else index
    # Columns that the user named are then reported as missing from the likeliest row.
    return first_full if wanted else None


def find_columns(file: str, header: Row | None, rows: Sequence[Row], options: ReadOptions) -> Columns:
    width = len(header.cells) if header else max(len(row.cells) for row in rows)
    columns = Columns(width, header.texts() if header else [""] * width)
    where = Location(file, (header or rows[0]).line)
    for role in _ROLES:
        if value := getattr(options, role):
            columns.roles[role] = _look_up(where, columns, role, value)
    if header:
        _by_heading(where, columns, rows)
    elif "phrase" not in columns.roles:
        _by_content(file, columns, rows)
    roles = columns.roles
    if not roles["phrase"] and not roles.get("synonyms"):
        raise InputError(f"{where}: no column holds phrases; {advice(file, 'phrase', 'COLUMN')}")
    is_named = (
        roles.get("id")
        and roles["phrase"]
        and columns.headings
        and re.search("name", columns.headings[roles["phrase"][0]], re.I)
    )
    if "name" not in roles and (is_named or len(roles["phrase"]) + len(roles.get("synonyms", ())) > 1):
        roles["name"] = roles["phrase"][:1]
    if not (header or options.phrase or options.synonyms or options.label):
        _doubt_first_row(file, columns, rows)
    return columns


def _look_up(where: Location, columns: Columns, role: str, value: str) -> list[int]:
    headings = list(map(plain, columns.headings))
    found = []
    for name in [] if value == NONE else [value] if plain(value) in headings else value.split("+"):
        if plain(name) and plain(name) in headings:
            found.append(headings.index(plain(name)))
        elif re.fullmatch("[0-9]{1,5}", name) and 0 < int(name) <= columns.width:
            found.append(int(name) - 1)
        else:
            known = [heading or str(number) for number, heading in enumerate(columns.headings, 1)]
            raise InputError(f"{where}: there is no column {excerpt(name)} for {role}; {suggest(name, known)}")
    if len(found) > 1 and role not in ("phrase", "synonyms"):
        raise InputError(f"{where}: {role} takes one column, not {value}")
    return found


def _by_heading(where: Location, columns: Columns, rows: Sequence[Row]) -> None:
    roles = columns.roles
    roles.setdefault("synonyms", columns.headed("synonyms"))
    roles.setdefault("id", _exactly(columns, columns.headed("id"), "id")[:1])
    if "phrase" not in roles:
        roles["phrase"] = _phrase_columns(where, columns, rows)
    if "name" not in roles and (names := columns.headed("preferred") or columns.headed("name")):
        roles["name"] = names[:1]
        if roles["synonyms"]:  # a name with synonyms is one of them
            roles["phrase"] += names[:1]
    if "label" not in roles:
        roles["label"] = _only(where, columns, "label", _exactly(columns, columns.headed("label"), "label"))


def _phrase_columns(where: Location, columns: Columns, rows: Sequence[Row]) -> list[int]:
    if phrases := columns.headed("phrase"):
        return _only(where, columns, "phrase", _exactly(columns, phrases, "phrase")) + columns.headed("kind of name")
    # A drug's generic and brand names are both the drug's; its maker's name is not.
    main = columns.headed("preferred") + columns.headed("name")
    main = main or _only(where, columns, "phrase", columns.headed("name of"))
    if names := main + columns.headed("kind of name") or columns.roles.get("name"):
        return list(names)
    worded = [at for at in columns.headed("") if any(map(_is_worded, (row.text(at) for row in rows[:200])))]
    # To an ontology, a concept's label is its name.
    label = [at for at in columns.headed("label") if plain(columns.headings[at]) == "label"]
    if label and len({row.text(label[0]) for row in rows}) == len(rows) and not worded:
        is_name = columns.roles["id"] or not columns.roles["synonyms"]
        return label if is_name else []
    return _only(where, columns, "phrase", worded or ([] if columns.roles["synonyms"] else columns.headed("")))


def _is_worded(text: str) -> bool:
    return any(map(str.isalpha, text))


def _exactly(columns: Columns, candidates: list[int], heading: str) -> list[int]:
    """Our own heading settles any doubt."""
    return [at for at in candidates if plain(columns.headings[at]) in (heading, heading + "s")] or candidates


def _only(where: Location, columns: Columns, role: str, candidates: list[int]) -> list[int]:
    if len(candidates) > 1:
        names = [columns.headings[at] or str(at + 1) for at in candidates]
        raise InputError(
            f"{where}: the {role} could be in {' or '.join(map(excerpt, names))}; "
            f"to choose, {advice(where.file, role, names[0])}"
        )
    return candidates


def _by_content(file: str, columns: Columns, rows: Sequence[Row]) -> None:
    """Labels are single words that repeat or are in capitals, and ids hold digits."""
    values = {at: cells for at in columns.free() if (cells := [text for row in rows if (text := row.text(at))])}
    wordlike = {
        at: (len(set(cells)) / len(cells), not all(map(str.isupper, cells)), -at)
        for at, cells in values.items()
        if 2 * len(cells) > len(rows) and all(map(LABEL.fullmatch, set(cells)))
    }
    if len(values) > 1 and wordlike and "label" not in columns.roles:
        best = min(wordlike, key=wordlike.__getitem__)
        if wordlike[best][0] < 1 or not wordlike[best][1] or best > 0:
            columns.roles["label"] = [best]
            del values[best]
    identifiers = [at for at, cells in values.items() if all(map(IDENTIFIER.fullmatch, cells))]
    if len(values) == 2 and identifiers and "id" not in columns.roles:
        columns.roles["id"] = identifiers[-1:]
        del values[identifiers[-1]]
    if len(values) > 1:
        row = next((row for row in rows if any(row.texts()[1:])), rows[0])
        raise InputError(
            f"{file}:{row.line}: cannot tell which cell of {excerpt(' | '.join(row.texts()))} is the phrase; add a "
            f"first row that names the columns (phrase, label, id), or {advice(file, 'phrase', str(min(values) + 1))}"
        )
    columns.roles["phrase"] = list(values)


def _doubt_first_row(file: str, columns: Columns, rows: Sequence[Row]) -> None:
    """A header of words that we do not know looks like an entry with a label all its own."""
    if (at := columns.first("label")) is None or len(rows) == 1:
        return
    phrase, label = rows[0].text(columns.roles["phrase"][0]), rows[0].text(at)
    if label != label.upper() and all(row.text(at) != label for row in rows[1:]):
        warn(
            f"{file}:{rows[0].line}: read as the phrase {excerpt(phrase)} with the label {excerpt(label)}; if this "
            f"is a header, {advice(file, 'phrase', phrase)}, and if not, add one that says phrase and label"
        )
