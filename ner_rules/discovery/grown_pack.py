"""Writes a pack that tags with the seeds, the grown entries, and the rules that found them."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import yaml

from ner_rules.discovery.entries import Growth
from ner_rules.discovery.growing import Grower
from ner_rules.discovery.methods.inputs import Clue
from ner_rules.formats.tables.grid import write_rows
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.editing.rewrite import entity, literal
from ner_rules.packs.keys import VERSION

Fields = dict[str, Any]

_COMMONEST = 300  # words that no rule for terms may take
_PREAMBLE = "# Grown from seeds and raw text. No gold has checked it: score it, and remove what does harm.\n"


def pack_files(grower: Grower, growth: Growth) -> dict[str, str]:
    """Return the text of each file of the pack, by file name.

    A pack for names also has Nadeau's three heuristics: the phases `common-words`, `boundaries` and `one-label`.
    """
    rows = grower.seeds.rows + [(entry.phrase, entry.label) for entry in growth.entries]
    labels, is_names = list(dict.fromkeys(label for _, label in rows)), grower.are_names == {True}
    files: dict[str, str] = {}
    gazetteers: dict[str, Fields] = {}
    for name, are_single in (("phrases", False), ("words", True)):
        if entries := [row for row in rows if (" " not in row[0]) == are_single]:
            table = io.StringIO()
            write_rows([("phrase", "label"), *entries], table, "\t")
            files[f"{name}.tsv"] = table.getvalue()
            phase = name if is_names else "lists"
            gazetteers[name] = {"file": f"{name}.tsv", "case": "exact" if is_names else "smart", "phase": phase}
    index = grower.index
    common = [index.types[word] for word in (-index.spread).argsort(kind="stable")[:_COMMONEST]]
    naming, rules = Naming(None), list(_rules(grower, growth, is_names))
    phases: list[Fields] = [{"name": "lists"}, {"name": "learned", "rules": rules}]
    macros = {"candidate": "Cap & !First" if is_names else "Word & len=4.. & !$common"}
    if is_names:
        pattern = "(Cap & !First)+ {0} Cap* | {0} Cap+"
        absorbing = [
            {"id": naming.fresh("absorb", label), "action": "extend", "pattern": pattern.format(entity(label))}
            for label in labels
        ]
        phases[:1] = [{"name": "phrases"}, {"name": "common-words", "step": "common_words"}, {"name": "words"}]
        phases += [{"name": "boundaries", "rules": absorbing}, {"name": "aliases", "step": "aliases"}]
        phases += [{"name": "one-label", "step": "one_label"}]
    else:
        gazetteers["common"] = {"file": "common.txt", "read": {"format": "list"}, "case": "ignore"}
        files["common.txt"] = "".join(f"{word}\n" for word in sorted(common) if word)
    pack = {
        "version": VERSION,
        "gazetteers": gazetteers,
        "macros": macros,
        "phases": [keys for keys in phases if keys.get("rules", True)],
    }
    return {"pack.yaml": _PREAMBLE + yaml.safe_dump(pack, sort_keys=False, allow_unicode=True, width=120), **files}


def _rules(grower: Grower, growth: Growth, is_names: bool) -> Iterator[Fields]:
    """Yield a rule for each label and kind of clue, with those clues as its alternatives."""
    name, naming = "$candidate+" if is_names else "$candidate", Naming(None)
    shapes = {
        "after": f"({{}}) <{name}>",
        "before": f"<{name}> ({{}})",
        "before-hyphen": f'<{name}> ~ "-" ~ ({{}})',
        "with-word": "$candidate* Cap & ({}) Cap*" if is_names else "$candidate? ({})",
        "with-ending": "/.+({})/",
    }
    groups: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
    for clue in growth.clues:
        if found := _part(grower, clue):
            groups[clue.label, found[0]].append(found[1])
    for (label, kind), parts in sorted(groups.items()):
        choices = ("|" if kind == "with-ending" else " | ").join(dict.fromkeys(_shortest(parts, kind)))
        label_name = growth.labels[label]
        yield {"id": naming.fresh(label_name, kind), "label": label_name, "pattern": shapes[kind].format(choices)}


def _shortest(parts: list[str], kind: str) -> Iterator[str]:
    """Leave out a context of two words if its nearer word is a context by itself."""
    known = set(parts)
    return (part for part in parts if " " not in part or part.split()[-1 if kind == "after" else 0] not in known)


def _part(grower: Grower, clue: Clue) -> tuple[str, str] | None:
    """Return the kind of rule that can express a clue, and the clue in the pattern language; or None.

    A clue that is a whole name needs no rule, since the gazetteers hold the name.
    """
    if clue.context is None:
        found = re.fullmatch(r"(has |ends in -)([^\W\d_]+)", clue.spelling)
        if not found:
            return None
        return ("with-word", literal(found[2], True)) if found[1] == "has " else ("with-ending", found[2])
    words = grower.counts.context_words(clue.context)
    if not all(words.values()) or min(words) < 0 < max(words) or not any(map(str.isalpha, "".join(words.values()))):
        return None
    parts = [words[by] for by in sorted(words)]
    if min(words) > 0 and parts[0].startswith("-") and len(parts[0]) > 1:
        return "before-hyphen", " ".join(literal(word, True) for word in (parts[0][1:], *parts[1:]))
    if any(word.startswith("-") and len(word) > 1 for word in parts):
        return None
    return "before" if min(words) > 0 else "after", " ".join(literal(word, True) for word in parts)
