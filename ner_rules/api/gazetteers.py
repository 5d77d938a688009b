"""Building, checking, cleaning and growing gazetteers."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from ner_rules.api.arguments import Gazetteers, LabelMap, Names, as_documents, as_tuning_gold, labelled
from ner_rules.curation import checkup, cleaning
from ner_rules.curation.checkup import GazetteerCheck
from ner_rules.curation.cleaning import CleanedGazetteer
from ner_rules.curation.gold_names import names_in
from ner_rules.curation.sources import read_gazetteer
from ner_rules.discovery import CANDIDATES, METHODS
from ner_rules.document import Document
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error, option, suggest
from ner_rules.evaluation.settings import Settings
from ner_rules.packs.languages.finding import find_language
from ner_rules.packs.model import CASES
from ner_rules.text.commas import comma_separated
from ner_rules.text.folding import one_line
from ner_rules.text.language import ENGLISH

if TYPE_CHECKING:
    from ner_rules.discovery.grown_gazetteer import GrownGazetteer


def build_gazetteer(
    gold: Iterable[Document], *, labels: Names | None = None, label_map: LabelMap | None = None
) -> dict[str, list[str]]:
    """List the distinct names in gold, each under its commonest label. Held-out documents are left out.

    Returns:
        The names by label, as `load` takes them.
    """
    phrases: dict[str, list[str]] = {}
    for name in names_in(as_tuning_gold(gold), Settings.of(labels=labels, label_map=label_map)):
        phrases.setdefault(name.label, []).append(name.phrase)
    return phrases


def check_gazetteer(
    gazetteers: Gazetteers,
    corpus: Iterable[str | Document] | None = None,
    *,
    case: str | None = None,
    labels: Names | None = None,
    label_map: LabelMap | None = None,
    encoding: str | None = None,
    language: str = ENGLISH,
) -> GazetteerCheck:
    """Find the faulty entries of gazetteers, such as duplicates and common words.

    Args:
        gazetteers, case: as for `load`.
        corpus: texts in which to count each entry's hits; if they are gold, its precision too.
        labels, label_map: as for `evaluate`.
        encoding: that of the gazetteers' files, if it is not UTF-8.
        language: as for `load`. It decides which words are common.

    Returns:
        The faults, each with its entry and line, and the coverage of the corpus.
    """
    _check_choice("case", case, CASES)
    sources = [read_gazetteer(label, source, case, encoding, strict=False) for label, source in labelled(gazetteers)]
    documents = None if corpus is None else list(as_documents(corpus))
    return checkup.check(
        sources, case, documents, Settings.of(labels=labels, label_map=label_map), find_language(language)
    )


def clean_gazetteer(
    gazetteers: Gazetteers = (),
    *,
    gold: Iterable[Document] | None = None,
    case: str | None = None,
    prune: Iterable[Document] | None = None,
    min_precision: float = 0.5,
    drop_common: bool = False,
    labels: Names | None = None,
    label_map: LabelMap | None = None,
    encoding: str | None = None,
    language: str = ENGLISH,
) -> CleanedGazetteer:
    """Merge gazetteers into one, mend its mojibake and spacing, and drop its duplicates and dead entries.

    Args:
        gazetteers, case: as for `load`. The case decides which entries are duplicates.
        gold: documents whose names are added. Here and in `prune`, held-out documents are left out.
        prune: gold on which to measure the entries. Those with a precision under `min_precision` are dropped.
        drop_common: also drop the entries that match common words.
        labels, label_map: as for `evaluate`.
        encoding: that of the gazetteers' files, if it is not UTF-8.
        language: as for `load`. It decides which words are common.

    Returns:
        The entries that are left, and what was mended and dropped. It can `write` them.
    """
    _check_choice("case", case, CASES)
    mode = case or "exact"
    # Case matters here only to what is measured, so a file that asks for it to be ignored need not be warned of.
    read_as = "ignore" if prune is None else mode
    return cleaning.clean(
        [read_gazetteer(label, source, read_as, encoding) for label, source in labelled(gazetteers)],
        None if gold is None else as_tuning_gold(gold),
        Settings.of(labels=labels, label_map=label_map),
        case=mode,
        prune=None if prune is None else as_tuning_gold(prune),
        min_precision=min_precision,
        drop_common=drop_common,
        language=find_language(language),
    )


def grow(
    texts: Iterable[str | Document],
    gazetteers: Gazetteers | None = None,
    *,
    extractor: Extractor | None = None,
    classes: Mapping[str, Names] | None = None,
    method: str = "combined",
    candidates: str = "auto",
    top: int = 300,
    decisions: Mapping[tuple[str, str], bool] | None = None,
    progress: Callable[[], None] | None = None,
    language: str | None = None,
) -> "GrownGazetteer":
    """Grow a gazetteer from a few seeds and raw text.

    Args:
        texts: the raw text, which is read once.
        gazetteers: the seed names, as for `load`.
        extractor: seed rules, whose entities count as known names.
        classes: for each label, nouns for its members, such as {"LOC": ["city", "country"]}.
        method: how candidates are ranked: "combined", "cotrain", "coboost", "patterns", "lists", "signatures", or
            "clusters", which needs no seeds.
        candidates: what may become an entry: "names", "terms", "chunks", or "auto" to go by the seeds.
        top: the most new entries for each label.
        decisions: for a phrase and label that a person has reviewed, whether it was accepted.
        progress: called after each of the two passes over the text.
        language: as for `load`. Its function words are then no entries; without it, only frequency tells them.

    Returns:
        The new entries, best first, each with its evidence. It can `write` them, and be ranked again.
    """
    from ner_rules.discovery.growing import Grower, Seeds  # NumPy and SciPy are slow to import
    from ner_rules.discovery.grown_gazetteer import GrownGazetteer

    _check_choice("method", method, METHODS)
    _check_choice("candidates", candidates, CANDIDATES)
    if not (gazetteers or extractor or classes) and method != "clusters":
        raise Error(f"there is nothing to grow from; give {option('gazetteers')} of seeds, or {option('classes')}")
    names: dict[str, list[str]] = {}
    files: list[str] = []
    for label, source in labelled(gazetteers):
        entries, terms = read_gazetteer(label, source, "smart")
        files += entries.files
        for term in terms:
            names.setdefault(term.label, []).append(one_line(term.phrase))
    nouns = {label: list(comma_separated(given)) for label, given in (classes or {}).items()}
    raw = (document.text for document in as_documents(texts))
    known = find_language(language) if language else None
    grower = Grower(raw, Seeds(names, nouns, extractor), candidates, progress or (lambda: None), language=known)
    return GrownGazetteer(grower, method, top, decisions or {}, files)


def _check_choice(name: str, value: str | None, known: tuple[str, ...]) -> None:
    if value is not None and value not in known:
        raise Error(f"{option(name)} cannot be {value}; {suggest(value, known)}")
