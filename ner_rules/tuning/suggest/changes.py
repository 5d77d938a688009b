"""The changes to a pack that can be suggested, or made from the workbench."""

import re
from dataclasses import dataclass
from pathlib import Path

from ner_rules.files.compression import plain_name
from ner_rules.formats.tables.grid import guarded
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.editing.rewrite import literal
from ner_rules.packs.editing.yaml_edit import flow
from ner_rules.packs.entityruler.pattern_files import is_ruler_file
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.locate import is_shipped
from ner_rules.packs.model import CORRECTIONS, Pack


@dataclass(frozen=True)
class AddEntry:
    """Add a phrase to a gazetteer."""

    phrase: str
    label: str
    gazetteer: Gazetteer | None  # None for a new gazetteer


@dataclass(frozen=True)
class DropEntry:
    """Remove an entry, which may stand in several rows, from a gazetteer."""

    gazetteer: Gazetteer
    rows: tuple[int, ...]


@dataclass(frozen=True)
class SetMatching:
    """Change how a gazetteer matches. `key` is "case", "stem", "fuzzy" or "reorder", and `value` is as in YAML."""

    gazetteer: Gazetteer
    key: str
    value: str


@dataclass(frozen=True)
class AddRule:
    """Add a rule to the pack's last phase, `corrections`."""

    id: str
    action: str
    pattern: str
    label: str | None = None

    def fields(self) -> dict[str, str]:
        """Return the rule's keys as a pack file has them."""
        return {
            "id": self.id,
            "action": self.action,
            **({"label": self.label} if self.label else {}),
            "pattern": self.pattern,
        }


Change = AddEntry | DropEntry | SetMatching | AddRule


def is_own(gazetteer: Gazetteer) -> bool:
    """Is the gazetteer the user's, and not shipped with ner-rules?"""
    return not is_shipped(gazetteer.entries.file)


def is_editable(gazetteer: Gazetteer) -> bool:
    """Can a line be added to the gazetteer's file, or taken out, and the rest be left as it is?"""
    entries = gazetteer.entries
    is_plain = entries.format in ("list", "flashtext", "csv", "tsv") or entries.file.lower().endswith(".lst")
    return is_plain and not entries.options.encoding and plain_name(Path(entries.file)) == Path(entries.file)


def has_matching_options(gazetteer: Gazetteer) -> bool:
    """Can the user set how the gazetteer matches? A file of spaCy patterns has no place for that."""
    return not (gazetteer.is_declared and is_ruler_file(Path(gazetteer.where.file)))


def is_inline(gazetteer: Gazetteer) -> bool:
    """Are the gazetteer's entries written in the pack file itself?"""
    return gazetteer.is_declared and gazetteer.entries.file == gazetteer.where.file


def gazetteer_for(pack: Pack, label: str) -> Gazetteer | None:
    """Return the user's first editable gazetteer that gives this label, or else the first with a label column."""
    gazetteers = (gazetteer for phase in pack.phases for gazetteer in phase.gazetteers)
    editable = [gazetteer for gazetteer in gazetteers if is_own(gazetteer) and is_editable(gazetteer)]
    with_label = [gazetteer for gazetteer in editable if label in gazetteer.labels]
    with_label_column = [gazetteer for gazetteer in editable if gazetteer.entries.labels]
    return next(iter(with_label or with_label_column), None)


def new_gazetteer_name(label: str) -> str:
    return "added_" + re.sub(r"\W", "_", label.lower())


def new_gazetteer_phase(pack: Pack) -> int:
    """Return the index of the phase in which a gazetteer that names no phase runs.

    That is the pack's first phase, which follows the phase of any gazetteers given with -g.
    """
    return 0 if all(gazetteer.is_declared for gazetteer in pack.phases[0].gazetteers) else 1


def block(pack: Pack, text: str, label: str | None) -> AddRule:
    """Return a rule that vetoes a text under this label, or under every label if that is None."""
    return AddRule(Naming(pack).fresh("block", text), "veto", literal(text), label)


def instruction(change: Change) -> tuple[str, str]:
    """Return where the change goes, and the line to write or delete there."""
    match change:
        case AddEntry(phrase, label, None):
            where = "under gazetteers, or if that list is there by now, add to its entries"
            return where, f"{new_gazetteer_name(label)}: {flow({'label': label, 'entries': [phrase]})}"
        case AddEntry(phrase, _, Gazetteer() as gazetteer) if is_inline(gazetteer):
            return f"among the entries of {gazetteer.name} at {gazetteer.where}", flow(phrase)
        case AddEntry(phrase, label, Gazetteer() as gazetteer):
            return f"in {gazetteer.entries.file}", row_for(gazetteer, phrase, label)
        case DropEntry(gazetteer, rows):
            lines = ",".join(dict.fromkeys(str(gazetteer.entries.lines[row]) for row in rows))
            return f"at {gazetteer.entries.file}:{lines}", gazetteer.entries.phrases[rows[0]]
        case SetMatching(gazetteer, key, value) if gazetteer.is_declared:
            return f"at {gazetteer.where}", f"{key}: {value}"
        case SetMatching(_, "case", value):
            return "on the command line", f"--case {value}"
        case SetMatching(_, key, _):
            return "on the command line, beside any other --match", f"--match {key}"
    assert isinstance(change, AddRule)
    return f"in a last phase, {CORRECTIONS}", f"- {flow(change.fields())}"


def row_for(gazetteer: Gazetteer, phrase: str, label: str) -> str:
    """Return the line that adds a phrase to the gazetteer's file, in the file's columns if it is a table."""
    if (layout := gazetteer.entries.layout) is None:
        return phrase
    cells = [""] * layout.width
    for role, value in (("phrase", phrase), ("label", label), ("decision", "accepted")):
        if role in layout.columns:
            value = guarded(value)
            needs_quotes = layout.delimiter in value or '"' in value
            cells[layout.columns[role]] = '"' + value.replace('"', '""') + '"' if needs_quotes else value
    return layout.delimiter.join(cells)
