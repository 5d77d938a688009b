"""The result of `grow`: the new entries, and the means to write them or to rank again."""

import copy
from collections.abc import Sequence
from pathlib import Path

from ner_rules.discovery.entries import Decisions, GrownEntry, apply_decisions
from ner_rules.discovery.growing import Grower
from ner_rules.discovery.grown_pack import pack_files
from ner_rules.discovery.review_files import write_entries
from ner_rules.files.atomic import check_pack_folder, update_folder
from ner_rules.files.compression import plain_name, writing
from ner_rules.packs.locate import PathLike

_TYPICAL_CONTEXTS = 4


class GrownGazetteer:
    """A gazetteer grown from raw text. It keeps the index of the text, so ranking again is quick."""

    def __init__(self, grower: Grower, method: str, top: int, decisions: Decisions, seed_files: Sequence[str]) -> None:
        self._grower, self._method, self._top, self._seed_files = grower, method, top, seed_files
        self.decisions = dict(decisions)
        self.growth = grower.grow(method, top, decisions)

    @property
    def entries(self) -> list[GrownEntry]:
        """The entries, by label and then best first."""
        return self.growth.entries

    @property
    def labels(self) -> list[str]:
        """The seeds' labels; or under the method "clusters", a name for each group."""
        return list(self.growth.labels)

    def contexts(self, label: str) -> str:
        """Describe the contexts that are typical of a label's entries."""
        number, name_of = self.labels.index(label), self._grower.counts.contexts.name
        found = [
            name_of(clue.context) for clue in self.growth.clues if clue.label == number and clue.context is not None
        ]
        return self.growth.groups.get(label) or "; ".join(found[:_TYPICAL_CONTEXTS])

    def as_gazetteers(self) -> dict[str, list[str]]:
        """Return the phrases by label, as `load` takes them."""
        phrases: dict[str, list[str]] = {}
        for entry in self.entries:
            phrases.setdefault(entry.label, []).append(entry.phrase)
        return phrases

    def regrow(self, decisions: Decisions) -> "GrownGazetteer":
        """Rank again, given whether each reviewed pair of a phrase and a label was accepted."""
        return GrownGazetteer(self._grower, self._method, self._top, decisions, self._seed_files)

    def with_decisions(self, decisions: Decisions) -> "GrownGazetteer":
        """Return the same ranking with the accepted entries first, and without the rejected entries."""
        decided = copy.copy(self)
        decided.decisions = dict(decisions)
        decided.growth = apply_decisions(self.growth, self._grower.counts, decisions)
        return decided

    def example(self, phrase: str) -> str:
        """Return a mention of a phrase with the words around it, or "" if the phrase is not a candidate."""
        row = self._grower.counts.find(phrase)
        return self._grower.counts.example(row) if row >= 0 else ""

    def write(self, path: PathLike) -> None:
        """Write the entries as a table: CSV if the name says so, else TSV."""
        with writing(Path(path)) as stream:
            write_entries(self.entries, stream, "," if plain_name(Path(path)).suffix.lower() == ".csv" else "\t")

    def write_pack(self, folder: PathLike, *, overwrite: bool = False) -> None:
        """Write a pack that tags with the seeds, the entries and the rules that found them."""
        check_pack_folder(Path(folder), overwrite, self._seed_files)
        update_folder(Path(folder), pack_files(self._grower, self.growth))
