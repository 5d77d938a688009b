"""The `decision` column of a review's table, which says which rows are entries."""

from collections.abc import Sequence
from pathlib import Path

from ner_rules.errors import InputError, Location, counted, excerpt, warn
from ner_rules.formats.tables.grid import Row
from ner_rules.formats.tables.headings import plain
from ner_rules.text.folding import one_line

HEADER = ("phrase", "label", "decision")
_VERDICTS = {**dict.fromkeys(("accepted", "accept", "yes"), True), **dict.fromkeys(("rejected", "reject", "no"), False)}


def decision_column(file: str, headings: Sequence[str], rows: Sequence[Row]) -> int | None:
    """Return the column of a review's decisions, or None. One that holds other decisions, such as a court's, is not."""
    names = list(map(plain, headings))
    if "decision" not in names:
        return None
    column = names.index("decision")
    if _is_named_as_review(file):
        return column
    cells = [text.lower() for row in rows if (text := row.text(column))]
    holds_verdicts = 2 * sum(cell in _VERDICTS for cell in cells) > len(cells)
    return column if holds_verdicts and set(HEADER).issubset(names) else None


def _is_named_as_review(file: str) -> bool:
    return ".review." in Path(file).name.lower()


def verdict(file: str, row: Row, column: int) -> bool | None:
    """Return whether a row is accepted, or None if its decision is blank."""
    text = row.text(column)
    if text and text.lower() not in _VERDICTS:
        raise InputError(
            f"the decision {excerpt(text)} is neither accepted nor rejected; "
            "correct it, or rename the column if it is not from a review",
            Location(file, row.line),
        )
    return _VERDICTS.get(text.lower())


def accepted_rows(file: str, rows: Sequence[Row], column: int, identity: Sequence[int]) -> list[Row]:
    """Return the accepted rows. Of rows that agree in the columns `identity`, the last with a decision counts."""
    decided: dict[tuple[str, ...], Row] = {}
    for row in rows:
        if verdict(file, row, column) is not None:
            decided[tuple(one_line(row.text(at)) for at in identity)] = row
    accepted = [row for row in decided.values() if verdict(file, row, column)]
    if len(accepted) < len(rows) and not _is_named_as_review(file):
        what = counted(len(rows) - len(accepted), "row is", "rows are")
        warn(f"{what} left out as not accepted; to read every row, rename the column decision", file)
    return sorted(accepted, key=lambda row: row.line)
