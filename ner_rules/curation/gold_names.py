"""Lists the distinct names in gold."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ner_rules.document import Document
from ner_rules.evaluation.settings import Settings
from ner_rules.text.folding import one_line


@dataclass(frozen=True)
class Name:
    """A name with its commonest label and id. It has `count` mentions under that label, and `others` under the rest."""

    phrase: str
    label: str
    kb_id: str | None
    count: int
    others: int


def names_in(documents: Iterable[Document], settings: Settings) -> list[Name]:
    """Return the names, sorted by label and then alphabetically, so that a rebuilt gazetteer has a small diff."""
    mentions: defaultdict[str, list[tuple[str, str | None]]] = defaultdict(list)
    for document in documents:
        for span in document.spans:
            phrase, label = one_line(document.text[span.start : span.end]), settings.relabel(span.label)
            if phrase and label:
                mentions[phrase].append((label, span.kb_id))
    names = []
    for phrase, found in mentions.items():
        ((label, count),) = Counter(label for label, _ in found).most_common(1)
        ((kb_id, _),) = Counter(kb_id for its_label, kb_id in found if its_label == label).most_common(1)
        names.append(Name(phrase, label, kb_id, count, len(found) - count))
    return sorted(names, key=lambda name: (name.label, name.phrase.casefold(), name.phrase))
