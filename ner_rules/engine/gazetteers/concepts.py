"""Looks up what a gazetteer says of an entry besides its label: concept ids, preferred name and attributes."""

from typing import Any

from ner_rules.engine.compile.trie import Trie
from ner_rules.packs.gazetteer import Gazetteer


class Concepts:
    """The concepts of a gazetteer's entries, cached by trie entry."""

    def __init__(self, gazetteer: Gazetteer, trie: Trie) -> None:
        self.entries = gazetteer.entries
        self.trie = trie
        self._facts: dict[int, dict[str, Any]] = {}

    def facts(self, entry: int) -> dict[str, Any]:
        """Return the entry's `kb_ids`, and its first concept's `kb_name` and `attributes`, in a shared dict."""
        if entry not in self._facts:
            self._facts[entry] = self.of_rows(self.trie.rows_of(entry))
        return self._facts[entry]

    def of_rows(self, rows: list[int]) -> dict[str, Any]:
        """Return the same facts as `facts` does, for some rows of the gazetteer."""
        ids, names, attributes = self.entries.ids, self.entries.names, self.entries.attributes
        # The concept that a phrase is the preferred name of comes first.
        rows = sorted(rows, key=lambda row: (not (ids and ids[row]), not self.is_preferred(row)))
        facts = {
            "kb_ids": ids and tuple(dict.fromkeys(ids[row] for row in rows if ids[row])),
            "kb_name": names and names[rows[0]],
            "attributes": attributes and attributes[rows[0]],
        }
        return {name: fact for name, fact in facts.items() if fact}

    def is_preferred(self, row: int) -> bool:
        """Is the row's phrase the preferred name of its concept?"""
        names = self.entries.names
        return names is not None and names[row].casefold() == self.entries.phrases[row].casefold()


def concepts_of(source: object, trie: Trie) -> Concepts | None:
    """Return a source's concepts, or None unless it is a gazetteer with ids, names or attributes."""
    if isinstance(source, Gazetteer) and (source.entries.ids or source.entries.names or source.entries.attributes):
        return Concepts(source, trie)
    return None
