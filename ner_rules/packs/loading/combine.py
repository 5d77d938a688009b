"""Joins the gazetteers that a user gives and any number of packs into the one `Pack` that runs."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from ner_rules.errors import Error, InputError, Location, Message, PackError, excerpt, option, suggest, warn
from ner_rules.files.compression import plain_name
from ner_rules.formats.dictionaries import keywords
from ner_rules.formats.dictionaries.entries import Entries
from ner_rules.formats.dictionaries.options import split_options
from ner_rules.formats.dictionaries.readers import read_entries
from ner_rules.packs.entityruler import pattern_files
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.languages.finding import find_language
from ner_rules.packs.loading.resolve import UnresolvedPack, check_entries
from ner_rules.packs.locate import GazetteerInput, find_pack
from ner_rules.packs.model import GAZETTEERS_PHASE, Pack, Phase, Step
from ner_rules.packs.options import LoadOptions
from ner_rules.packs.pattern.nodes import InGazetteer, Parsed
from ner_rules.text import stems
from ner_rules.text.language import Language, english
from ner_rules.values.conventions import Conventions

MATCH_KINDS = ("joined", "stem", "fuzzy", "reorder", "abbreviations")


def combine(options: LoadOptions) -> Pack:
    """Return the pack that runs. The user's gazetteers form the first phase, so their entries win; the packs follow."""
    names, match = options.packs_to_run, options.match
    paths = list(map(find_pack, names))
    packs = [None if _is_ruler_file(path) else UnresolvedPack(path) for path in paths]
    language = _chosen_language(options.language, [pack.language for pack in packs if pack and pack.language])
    looseness = _looseness(match, language)
    given = (_given_gazetteer(label, source, options.case) for label, source in options.gazetteers)
    gazetteers = tuple(replace(gazetteer, **looseness) for gazetteer in given)
    combined = Pack(
        (Phase(GAZETTEERS_PHASE, (), gazetteers),) if gazetteers else (),
        files=(*(file for gazetteer in gazetteers for file in gazetteer.entries.files), *language.files),
        names={gazetteer.name: Parsed(InGazetteer(gazetteer)) for gazetteer in gazetteers},
        language=language,
    )
    for name, path, unresolved in zip(names, paths, packs, strict=True):
        pack = unresolved.resolve(language, combined.labels) if unresolved else pattern_files.as_pack(path)
        if len({combined.spacy_model, pack.spacy_model} - {None}) > 1:
            raise PackError(
                f"{name} needs the spaCy model {pack.spacy_model}, an earlier pack {combined.spacy_model}; use one"
            )
        combined = Pack(
            combined.phases + pack.phases,
            combined.spacy_model or pack.spacy_model,
            combined.no_break_after | pack.no_break_after,
            tuple(dict.fromkeys(combined.files + pack.files)),
            {**pack.names, **combined.names},
            combined.conventions | pack.conventions,
            pack.line_breaks or combined.line_breaks,
            language,
        )
    if gazetteers and "abbreviations" in match:
        combined = _with_abbreviations(combined, gazetteers)
    spellings: dict[str, str] = {}
    for label in combined.labels:
        if (twin := spellings.setdefault(label.casefold(), label)) != label:
            warn(f"the labels {twin} and {label} differ only in case, and count as two; is that meant?")
    _check_sections(combined)
    combined = replace(
        combined,
        conventions=combined.conventions | Conventions(today=options.today),
        line_breaks=options.line_breaks or combined.line_breaks,
    )
    return combined.until(options.until) if options.until else combined


def _is_ruler_file(path: Path) -> bool:
    return path.suffix.lower() == ".jsonl" or pattern_files.is_ruler_file(path)


def _chosen_language(name: str | None, named: Sequence[Language]) -> Language:
    """Return the language of this name, or else the last that the packs name, or else English.

    A pack's own language file stays if the name is just its code.
    """
    if name:
        chosen = find_language(name)
        return next((own for own in reversed(named) if own.code == chosen.code and not chosen.files), chosen)
    if len(codes := dict.fromkeys(language.primary for language in named)) > 1:
        raise Error(f"the packs are for {' and '.join(codes)}; choose the text's language with {option('language')}")
    return named[-1] if named else english()


def _check_sections(pack: Pack) -> None:
    """Raise a PackError if a rule tests `section=` before any step has found the sections."""
    earlier = takewhile(lambda phase: not phase.step or not phase.step.traits.finds_sections, pack.phases)
    count = len(list(earlier))
    rules = (rule for phase in pack.phases[: count + 1] for rule in phase.rules)
    if rule := next((rule for rule in rules if rule.tests("section")), None):
        raise PackError(
            Message(f"{rule.id} tests a section; add an earlier phase {{name: sections, step: sections}}", rule.where)
        )


def _looseness(match: Collection[str], language: Language) -> dict[str, Any]:
    """Return the fields of `Gazetteer` that the `match` option sets."""
    options: dict[str, Any] = {}
    for kind in match:
        name, _, stemmer = kind.partition("=")
        if name not in MATCH_KINDS or (stemmer and name != "stem"):
            raise Error(f"match cannot have {kind}; {suggest(kind, MATCH_KINDS)}")
        if stemmer not in ("", stems.LIGHT) and stemmer not in stems.languages():
            raise Error(f"there is no stemmer for {stemmer}; {suggest(stemmer, stems.languages())}")
        if name == "stem":
            options[name] = stems.in_language(stemmer or stems.USUAL, language)
        else:
            options[name] = 2 if name == "fuzzy" else True
    options.pop("abbreviations", None)
    return options


def _with_abbreviations(pack: Pack, gazetteers: Sequence[Gazetteer]) -> Pack:
    """Return the pack with steps that find the abbreviations of the gazetteers' entities.

    The steps come after the rules, which may find the long forms, but before any step that only annotates, such as
    `context`.
    """
    labels = tuple(dict.fromkeys(label for gazetteer in gazetteers for label in gazetteer.labels))
    where = Location("--match abbreviations")
    steps = [Phase(kind, step=Step(kind, where, kind, labels)) for kind in ("abbreviations", "support")]
    annotating = (index for index, phase in enumerate(pack.phases) if phase.step and phase.step.traits.only_annotates)
    at = next(annotating, len(pack.phases))
    return replace(pack, phases=(*pack.phases[:at], *steps, *pack.phases[at:]))


def label_for(entries: Entries, label: str | None) -> str | None:
    """Return a gazetteer's label. A file that has no labels, and was given none, takes its name in capitals."""
    return label or (None if entries.labels else plain_name(Path(entries.file)).stem.upper())


def _given_gazetteer(label: str | None, source: GazetteerInput, case: str | None) -> Gazetteer:
    """Make a gazetteer from a file, a flashtext KeywordProcessor or an iterable of phrases."""
    if isinstance(source, str | os.PathLike):
        path, options = split_options(source)
        if isinstance(source, str) and not path.suffix and not os.path.lexists(path):
            raise InputError(f"there is no file {excerpt(source)}; in Python, give a single phrase as a list of one")
        entries, name = read_entries(path, options, label), plain_name(path).stem
        label = label_for(entries, label)
    elif keywords.is_processor(source):
        name = str(label)
        entries = keywords.entries(source, f"<{label}>")
        case = "ignore" if case in (None, "exact") and not getattr(source, "case_sensitive", True) else case
    else:
        name = str(label)
        phrases = list(source)
        for phrase in phrases:
            if not isinstance(phrase, str):
                raise Error(f"the list for {label} holds {phrase!r}; every phrase must be a string")
        entries = Entries(f"<{label}>", phrases, range(1, len(phrases) + 1))
    case = case or entries.usual_case
    check_entries(entries, label, case)
    return Gazetteer(name, entries, Location(entries.file), label, case=case)
