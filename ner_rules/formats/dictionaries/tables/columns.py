"""Finds the role of each column of a dictionary: as the user says, else by its heading, else by its content."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ner_rules.errors import InputError, Location, excerpt, suggest
from ner_rules.formats.dictionaries.options import NONE, ReadOptions, advice
from ner_rules.formats.dictionaries.tables.decisions import decision_column
from ner_rules.formats.tables.grid import Row, column
from ner_rules.formats.tables.headings import kind_of, plain

LABEL = re.compile(r"[^\W\d]+([-/][^\W\d]+)*")
IDENTIFIER = re.compile(r"\S*\d\S*")
_ROLES = ("phrase", "synonyms", "label", "id", "name")


@dataclass
class ColumnRoles:
    """The columns that have each of `_ROLES`, or a review's `decision`. The others with a heading are attributes."""

    width: int
    headings: list[str]
    roles: dict[str, list[int]] = field(default_factory=dict)

    def first(self, role: str) -> int | None:
        return next(iter(self.roles.get(role, ())), None)

    def free(self) -> list[int]:
        """Return the columns that have no role yet."""
        taken = {column for columns in self.roles.values() for column in columns}
        return [column for column in range(self.width) if column not in taken]

    def headed(self, *kinds: str) -> list[int]:
        """Return the free columns whose heading is of one of these kinds, as `kind_of` gives them."""
        return [column for column in self.free() if kind_of(self.headings[column]) in kinds]

    def title(self, column: int) -> str:
        return self.headings[column] or str(column + 1)

    def describe(self) -> str:
        """Say which columns have which role, as the options that would choose them."""
        filled = [role for role in _ROLES if self.roles.get(role)]
        return ",".join(f"{role}={'+'.join(map(self.title, self.roles[role]))}" for role in filled)


def named_by_user(options: ReadOptions) -> set[str]:
    """Return the headings that the options name, made `plain`."""
    values = [getattr(options, role) for role in _ROLES]
    names = {plain(name) for value in values for name in (value, *value.split("+"))}
    return {name for name in names if name not in ("", NONE) and not name.isdigit()}


def find_columns(file: str, header: Row | None, rows: Sequence[Row], options: ReadOptions) -> ColumnRoles:
    """Return the roles of a table's columns, or raise an error that asks the user if they are in doubt."""
    width = len(header.cells) if header else max(len(row.cells) for row in rows)
    columns = ColumnRoles(width, header.texts() if header else [""] * width)
    where = Location(file, (header or rows[0]).line)
    for role in _ROLES:
        if value := getattr(options, role):
            columns.roles[role] = _look_up(where, columns, role, value)
    if header:
        if (decision := decision_column(file, columns.headings, rows)) in columns.free():
            columns.roles["decision"] = [decision]
        _by_heading(where, columns, rows)
    elif "phrase" not in columns.roles:
        _by_content(file, columns, rows)
    roles = columns.roles
    if not roles["phrase"] and not roles.get("synonyms"):
        raise InputError(f"no column holds phrases; {advice(file, 'phrase', 'COLUMN')}", where)
    is_named = (
        roles.get("id")
        and roles["phrase"]
        and columns.headings
        and re.search("name", columns.headings[roles["phrase"][0]], re.I)
    )
    if "name" not in roles and (is_named or len(roles["phrase"]) + len(roles.get("synonyms", ())) > 1):
        roles["name"] = roles["phrase"][:1]
    if not (header or options.phrase or options.synonyms or options.label):
        _refuse_doubtful_first_row(file, columns, rows)
        _refuse_doubtful_abbreviations(file, columns, rows)
    return columns


def _look_up(where: Location, columns: ColumnRoles, role: str, value: str) -> list[int]:
    """Return the columns that an option's value names, by heading or number."""
    if value == NONE:
        return []
    headings = list(map(plain, columns.headings))
    names = [value] if plain(value) in headings else value.split("+")
    found = []
    for name in names:
        if plain(name) and plain(name) in headings:
            found.append(headings.index(plain(name)))
        elif re.fullmatch("[0-9]{1,5}", name) and 0 < int(name) <= columns.width:
            found.append(int(name) - 1)
        else:
            known = [heading or str(number) for number, heading in enumerate(columns.headings, 1)]
            raise InputError(f"there is no column {excerpt(name)} for {role}; {suggest(name, known)}", where)
    if len(found) > 1 and role not in ("phrase", "synonyms"):
        raise InputError(f"{role} takes one column, not {value}", where)
    return found


def _by_heading(where: Location, columns: ColumnRoles, rows: Sequence[Row]) -> None:
    roles = columns.roles
    roles.setdefault("synonyms", columns.headed("synonyms"))
    roles.setdefault("id", _id_column(_prefer_exact(columns, columns.headed("id"), "id"), rows))
    if "phrase" not in roles:
        roles["phrase"] = _phrase_columns(where, columns, rows)
    if "name" not in roles and (names := columns.headed("preferred") or columns.headed("name")):
        roles["name"] = names[:1]
        if roles["synonyms"]:  # a name with synonyms is one of them
            roles["phrase"] += names[:1]
    if "label" not in roles:
        roles["label"] = _at_most_one(where, columns, "label", _prefer_exact(columns, columns.headed("label"), "label"))


def _id_column(candidates: list[int], rows: Sequence[Row]) -> list[int]:
    """Return the first candidate whose values tell rows apart, as the id of a species or a source does not."""
    if len(candidates) < 2:
        return candidates
    distinct = [len(set(column(rows, at))) for at in candidates]
    telling = [at for at, count in zip(candidates, distinct, strict=True) if count > max(1, max(distinct) / 20)]
    return (telling or candidates)[:1]


def _phrase_columns(where: Location, columns: ColumnRoles, rows: Sequence[Row]) -> list[int]:
    """Return the columns of phrases, by the most telling kind of heading that the table has."""
    if phrases := columns.headed("phrase"):
        return _at_most_one(where, columns, "phrase", _prefer_exact(columns, phrases, "phrase")) + columns.headed(
            "kind of name"
        )
    # A drug's generic and brand names are both the drug's; its maker's name is not.
    if main := columns.headed("preferred") + columns.headed("name"):
        return main + columns.headed("kind of name")
    if minor := _at_most_one(where, columns, "phrase", columns.headed("name of")) + columns.headed("kind of name"):
        # In `Drug,Brand name` or `Symbol,Company`, the column that we cannot name may be the main one.
        is_aside = columns.headed("kind of name") == minor[:1] and not columns.roles["synonyms"]
        rivals = [at for at in columns.headed("") if (is_aside or at < min(minor)) and _holds_names(at, rows)]
        if rivals:
            _at_most_one(where, columns, "phrase", sorted([*rivals, *minor]))
        return minor
    if named := columns.roles.get("name"):
        return list(named)
    worded = [at for at in columns.headed("") if any(_is_worded(row.text(at)) for row in rows)]
    # To an ontology, a concept's label is its name.
    label = [at for at in columns.headed("label") if plain(columns.headings[at]) == "label"]
    if label and len({row.text(label[0]) for row in rows}) == len(rows) and not worded:
        is_name = columns.roles["id"] or not columns.roles["synonyms"]
        return label if is_name else []
    return _at_most_one(where, columns, "phrase", worded or ([] if columns.roles["synonyms"] else columns.headed("")))


def _is_worded(text: str) -> bool:
    return any(map(str.isalpha, text)) and "://" not in text


def _holds_names(at: int, rows: Sequence[Row]) -> bool:
    """Do most rows have words of their own in this column, and not a category or a serial number?"""
    shapes = {re.sub(r"\d+", "0", text) for row in rows if _is_worded(text := row.text(at))}
    return 2 * len(shapes) > len(rows) or len(shapes) > 50


def _prefer_exact(columns: ColumnRoles, candidates: list[int], heading: str) -> list[int]:
    """Return the candidates with exactly this heading or its plural, or all of them if none has it."""
    return [at for at in candidates if plain(columns.headings[at]) in (heading, heading + "s")] or candidates


def _at_most_one(where: Location, columns: ColumnRoles, role: str, candidates: list[int]) -> list[int]:
    """Return the candidates for a role, or raise an error that asks the user to choose if there are several."""
    if len(candidates) > 1:
        names = list(map(columns.title, candidates))
        raise InputError(
            f"the {role} could be in {' or '.join(map(excerpt, names))}; "
            f"to choose, {advice(where.file, role, names[0])}{'; + joins several' if role == 'phrase' else ''}",
            where,
        )
    return candidates


def _by_content(file: str, columns: ColumnRoles, rows: Sequence[Row]) -> None:
    """Assign roles without a header. Labels are single words that repeat or are in capitals, and ids hold digits."""
    values = {at: cells for at in columns.free() if (cells := [text for row in rows if (text := row.text(at))])}
    wordlike = {
        at: (len(set(cells)) / len(cells), not all(map(str.isupper, cells)), -at)
        for at, cells in values.items()
        if 2 * len(cells) > len(rows) and all(map(LABEL.fullmatch, set(cells)))
    }
    if len(values) > 1 and wordlike and "label" not in columns.roles:
        best = min(wordlike, key=wordlike.__getitem__)
        if wordlike[best][0] < 1 or not wordlike[best][1]:
            columns.roles["label"] = [best]
            del values[best]
    identifiers = [at for at, cells in values.items() if all(map(IDENTIFIER.fullmatch, cells))]
    if len(values) == 2 and identifiers and "id" not in columns.roles:
        columns.roles["id"] = identifiers[-1:]
        del values[identifiers[-1]]
    if len(values) > 1:
        row = next((row for row in rows if any(row.texts()[1:])), rows[0])
        likeliest = next((at for at in values if at not in identifiers), min(values))
        raise InputError(
            f"cannot tell which cell of {excerpt(' | '.join(row.texts()))} is the phrase; add a "
            f"first row that names the columns (phrase, label, id), or {advice(file, 'phrase', str(likeliest + 1))}. "
            "If the first row is a header, give the heading in place of the number. "
            "If each line is one name, set format=list",
            Location(file, row.line),
        )
    columns.roles["phrase"] = list(values)


def _refuse_doubtful_first_row(file: str, columns: ColumnRoles, rows: Sequence[Row]) -> None:
    """Raise an error if the first row may be a header of unknown words: no other row has its label."""
    if (at := columns.first("label")) is None or len(rows) == 1:
        return
    phrase, label = rows[0].text(columns.roles["phrase"][0]), rows[0].text(at)
    if label != label.upper() and all(row.text(at) != label for row in rows[1:]):
        raise InputError(
            f"is {excerpt(f'{phrase} | {label}')} a header, or an entry and its label? If it is "
            f"a header, {advice(file, 'phrase', phrase)}; if not, add one that says phrase and label",
            Location(file, rows[0].line),
        )


def _refuse_doubtful_abbreviations(file: str, columns: ColumnRoles, rows: Sequence[Row]) -> None:
    """Raise an error if the labels may be acronyms or tickers, which never repeat and begin as their names do."""
    if (at := columns.first("label")) is None or len(rows) == 1:
        return
    pairs = [(row.text(columns.roles["phrase"][0]), row.text(at)) for row in rows]
    alike = sum(phrase[:1].upper() == label[:1] for phrase, label in pairs)
    if len({label for _, label in pairs}) == len(rows) and 3 * alike > 2 * len(rows):
        both = f"{columns.roles['phrase'][0] + 1}+{at + 1}"
        raise InputError(
            f"is {excerpt(pairs[0][1])} a label, or short for {excerpt(pairs[0][0])}? "
            f"To match both, {advice(file, 'phrase', both)}; for labels, add a header that says phrase and label",
            Location(file, rows[0].line),
        )
