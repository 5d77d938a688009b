"""Reads the pattern files of spaCy's EntityRuler as packs. Plain phrases become gazetteer entries, the rest rules."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from ner_rules.errors import InputError, Location, PackError, counted, warn
from ner_rules.files.decoding import read_text
from ner_rules.formats.dictionaries import ruler
from ner_rules.formats.dictionaries.entries import Entries, Term
from ner_rules.formats.dictionaries.tables import delimited
from ner_rules.packs.editing.rewrite import pattern_in
from ner_rules.packs.entityruler.token_patterns import Inexpressible, as_pattern, as_phrase
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.keys import VERSION
from ner_rules.packs.model import Pack, Phase, Rule
from ner_rules.packs.pattern.dead_rules import dead_rules

PHASE = "patterns"


@dataclass
class Translation:
    """The patterns of an EntityRuler file, as gazetteer entries and rules."""

    terms: dict[str, list[Term]] = field(default_factory=dict)  # by case
    rules: list[tuple[Rule, str]] = field(default_factory=list)  # each with its pattern as written


def is_ruler_file(path: Path) -> bool:
    return (
        path.suffix.lower() in (".jsonl", ".json", ".ndjson") and path.is_file() and ruler.recognises(read_text(path))
    )


def translate(path: Path) -> Translation:
    """Translate an EntityRuler file. A pattern that a pack cannot express is left out, with a warning that says why."""
    found, lost_ids = Translation(), []
    for label, pattern, identifier, where in ruler.patterns(read_text(path), str(path)):
        try:
            if phrase := as_phrase(pattern):
                found.terms.setdefault(phrase[1], []).append(Term(phrase[0], where, label, identifier))
                continue
            written = as_pattern(pattern)
            name = "-".join([*re.findall(r"\w+", identifier or label.lower()), str(len(found.rules) + 1)])
            rule = Rule(name, where, pattern_in(Pack(()), written, where), label=label, overlapping=True)
            if problem := next(dead_rules([Phase(PHASE, (rule,))], (), ()), None):
                raise PackError(problem)
            found.rules.append((rule, written))
            if identifier:
                lost_ids.append(where)
        except (Inexpressible, PackError) as error:
            reason = error.message.template if isinstance(error, PackError) else str(error)
            warn(f"this pattern is left out: {reason.splitlines()[0]}", where)
    if lost_ids:
        warn(f"only a phrase can have an id, so in {counted(len(lost_ids), 'pattern')} it names the rule", lost_ids[0])
    if not found.terms and not found.rules:
        raise InputError("none of its patterns can be said in a pack", path)
    return found


def as_pack(path: Path) -> Pack:
    """Load an EntityRuler file as a pack of one phase."""
    found, file = translate(path), str(path)
    entries = {case: replace(Entries.of(file, terms), format="entityruler") for case, terms in found.terms.items()}
    gazetteers = (
        Gazetteer(path.stem, case_entries, Location(file, 1), case=case) for case, case_entries in entries.items()
    )
    return Pack((Phase(PHASE, tuple(rule for rule, _ in found.rules), tuple(gazetteers)),), files=(file,))


def as_files(path: Path, target: Path) -> dict[Path, str]:
    """Convert an EntityRuler file to a YAML pack at `target`, and return each file's content by its path.

    Phrases that have ids go in tables beside the pack. The pack comes last.
    """
    found, files = translate(path), {}
    gazetteers: dict[str, dict[str, Any]] = {}
    for case, terms in found.terms.items():
        if any(term.id for term in terms):
            table = target.with_name(f"{target.stem}-{case}.tsv")
            files[table], gazetteers[case] = delimited.write(terms, "\t"), {"file": table.name, "case": case}
            continue
        for label in dict.fromkeys(term.label for term in terms):
            name = re.sub(r"\W+", "_", f"{label.lower()}_{len(gazetteers) + 1}")
            gazetteers[name] = {
                "label": label,
                "case": case,
                "entries": [term.phrase for term in terms if term.label == label],
            }
    rules = [
        {"id": rule.id, "label": rule.label, "overlapping": True, "pattern": written} for rule, written in found.rules
    ]
    pack = {"version": VERSION, "gazetteers": gazetteers, "phases": [{"name": PHASE, "rules": rules}]}
    return {**files, target: yaml.safe_dump(pack, sort_keys=False, allow_unicode=True, width=10**9)}
