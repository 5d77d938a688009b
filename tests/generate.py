"""Random packs and texts over a vocabulary small enough that they often meet.

`trial` is about tokens, patterns and actions. `names_trial` is about votes, document steps and loose matching.
"""

import random

import yaml

from ner_rules import PackError
from ner_rules.packs.loading.resolve import read_pack

WORDS = [
    *("ab", "cd", "abcd", "Ab", "Cd", "AB", "CD", "Ab", "Cd", "J", "s", "1", "12", "345", "Dr", "The"),
    *("éa", "e\u0301a", "Ea", "a\u00adb", "上", "海", "ＡＢ"),
    *("1 345", "1,5", ".5", "-1", "12 ± 1", "1/2", "12 million", "1 ab/kg"),
]
SIGNS = ["-", "-", ".", ".", ",", "'", "’", "&", "(", "–", "—", "!"]
GAPS = [" "] * 12 + [""] * 4 + ["\n", "  ", "\r\n", "\n\n", "-\n", "\u00a0", "\t", "   "]
TESTS = [
    *("Cap", "Cap", "Upper", "Lower", "Word", "Word", "Digits", "Num", "Punct", "Cjk", "Any", "Any", "Initial"),
    *("First", "ab", "cd", '"Ab"', '"ab cd"i', '"-"', '"."', '"\'s"', "/a.*/", "/[a-d]+/i", "len=2", "len=3.."),
    *("value=1..12", "shape=Xx", "$one", "$two", "$one", "Num", "Chunk"),
]
LABELS = ["AA", "BB", "_CC"]


def text(rng, length=14):
    pieces = []
    for _ in range(rng.randint(0, length)):
        if rng.random() < 0.25:
            pieces += [rng.choice(WORDS), rng.choice(SIGNS), rng.choice(["", "", " "])]
        else:
            pieces += [rng.choice(SIGNS if rng.random() < 0.1 else WORDS), rng.choice(GAPS)]
    return "".join(pieces)


def phrase(rng):
    pieces = [rng.choice(WORDS if rng.random() < 0.85 else SIGNS) for _ in range(rng.choice([1, 1, 2, 2, 3]))]
    return rng.choice([" ", " ", " ", "", "-"]).join(pieces)


def single(rng, labels):
    def test():
        if labels and rng.random() < 0.3:
            return rng.choice(["", "", "inside="]) + rng.choice(labels)
        return rng.choice(TESTS)

    shape = rng.choice(["{}"] * 5 + ["({} | {})", "({} & {})", "({} & !{})", "({} & !({} | {}))"])
    return shape.format(test(), test(), test())


def series(rng, labels, depth=0):
    items = []
    for _ in range(rng.choice([1, 1, 2, 2, 3][: 5 - 2 * depth])):
        if rng.random() < 0.18:
            items.append(rng.choice(["~", "~", "~?", "~?", "Start", "End", "LineStart", "LineEnd", "Tab"]))
        if depth < 2 and rng.random() < 0.2:
            options = [series(rng, labels, depth + 1) for _ in range(rng.randint(1, 2))]
            item = f"({' | '.join(options)})"
        else:
            item = single(rng, labels)
        repeats = ["?", "{1,2}"] if depth else ["?", "*", "+", "+", "{2}", "{0,2}", "{2,}"]
        item += rng.choice(repeats) if rng.random() < 0.35 else ""
        items.append(item + (rng.choice([":x", ":y"]) if rng.random() < 0.15 else ""))
    return " ".join(items + ([rng.choice(["~", "~?", "End", "LineEnd"])] if rng.random() < 0.1 else []))


def pattern(rng, labels):
    def sometimes(form, chance):
        return form.format(series(rng, labels, 1)) if rng.random() < chance else ""

    before, after = sometimes("Not({}) ", 0.15), sometimes(" Not({})", 0.15)
    return f"{before}{sometimes('{} ', 0.3)}<{series(rng, labels)}>{sometimes(' {}', 0.3)}{after}"


def rule(rng, name, labels):
    action = rng.choice(["add", "add", "veto"] + (["relabel", "extend", "extend", "trim"] if labels else ["add"]))
    fields = {"id": name, "action": action, "priority": rng.choice([0, 0, 0, 1, -1])}
    if action in ("add", "relabel") or rng.random() < 0.5:
        fields["label"] = rng.choice(LABELS)
    if rng.random() < 0.08:
        return fields | {"regex": rng.choice(["/[A-Z][a-z]+/", "/[0-9]+(,[0-9]+)?/", "/ab.cd/i"])}
    return fields | {"pattern": pattern(rng, labels), "overlapping": rng.random() < 0.2}


def gazetteer(rng, folder, name, phases):
    fields = {"case": rng.choice(["exact", "smart", "ignore"]), "fold_accents": rng.random() < 0.3}
    phrases = [phrase(rng) for _ in range(rng.randint(1, 8))]
    if rng.random() < 0.3:
        rows = [f"{entry}\t{rng.choice(LABELS)}\tid{row}\n" for row, entry in enumerate(phrases)]
        (folder / f"{name}.tsv").write_text("phrase\tlabel\tid\n" + "".join(rows), encoding="utf-8")
        fields["file"] = f"{name}.tsv"
    else:
        fields |= {"entries": phrases} | ({"label": rng.choice(LABELS)} if rng.random() < 0.5 else {})
    fields |= {"edges": rng.choice(["token", "word"])} if rng.random() < 0.4 else {}
    return fields | {"phase": rng.choice(phases), "priority": rng.choice([0, 0, 1])}


def pack(rng, folder):
    """Return a random pack that loads; drafts with a rule that can never fire are thrown away."""
    while True:
        names = [f"p{number}" for number in range(rng.randint(1, 3))]
        labels, phases = [], []
        for name in names:
            rules = [rule(rng, f"{name}-{number}", labels) for number in range(rng.randint(0, 3))]
            labels = sorted({*labels, *(r["label"] for r in rules if "label" in r and r["action"] != "veto")})
            phases.append({"name": name, "rules": rules})
        gazetteers = {name: gazetteer(rng, folder, name, names) for name in ("one", "two")}
        breaks = rng.choice(["auto", "auto", "wrap", "break"])
        if loaded := load({"line_breaks": breaks, "gazetteers": gazetteers, "phases": phases}, folder):
            return loaded


def load(draft, folder):
    """Write a pack and read it back. Return None if it has a mistake."""
    source = yaml.dump(draft, Dumper=getattr(yaml, "CDumper", yaml.Dumper))
    (folder / "pack.yaml").write_text(source, encoding="utf-8")
    try:
        return read_pack(folder / "pack.yaml")
    except PackError:
        return None


def trial(seed, folder, texts=12):
    """Return a pack of patterns and exact gazetteers, a choice of `overlaps`, and texts."""
    rng = random.Random(seed)
    return pack(rng, folder), rng.choice(["longest", "longest", "leftmost", "all"]), [text(rng) for _ in range(texts)]


def details(spans):
    """Return the engine's spans in the form that `reference_spans` has."""
    return [
        (span.start, span.end, span.label, span.rule, span.kb_id, span.captures, span.match, dict(span.attributes))
        for span in spans
    ]


# Each topic is a name, its usual short form, and other variants. A trial takes a few topics, for its gazetteers and its
# texts alike.
PROPER_NAMES = [
    ["Ann Lee Jr.", "Ann Lee", "Lee", "Ann", "LEE", "AL", "Lee County", "ANN LEE", "lee"],
    ["Rose de Vere", "de Vere", "Vere", "Rose", "rose", "RV", "RDV", "R. Vere", "ROSE"],
    ["Bell Hill Co", "Bell Hill", "BH", "BHC", "Bell Hill, S.A.", "bell", "hill", "Bell", "Hill"],
    ["Bank of Malmö Ltd", "Bank of Malmö", "BM", "BOM", "Malmo Bank", "Bank", "bank", "Malmö", "Bom"],
]
TERMS = [
    ["renal failure", "RF", "failure, Renal", "renal failures", "failure of renal", "renal-failure", "renal falure"],
    ["brain tumor", "BT", "brain tumours", "tumor of the brain", "braintumor", "brain-tumors", "brian tumor", "BTs"],
    ["IL-2 receptor", "ILR", "IL2 receptor", "receptor of IL-II", "IL 2 receptors", "2 IL receptor", "IL-3 receptor"],
    ["acetaminophen", "APAP", "acetaminofen", "acetaminophens", "acetminophen", "ACETAMINOPHN", "aceta minophen"],
    ["Bell's palsy", "BP", "Bell palsy", "palsy of Bell", "Bell's palsies", "Bell's plasy", "Bel's palsy", "palsy"],
    ["TNF alpha 1-2", "TA", "TNF-α 1-2", "TNF alpha 12", "TNFalpha 1 2", "TNF alpah 1-2", "TNF", "TNFs", "TFN alpha"],
    ["red fever", "RF", "fever red", "redfever", "red fevers", "red fevr", "red lever", "fevr", "fever"],
]
CUES = """phrase\tattribute\tkind
no\tnegated\tforward
absent\tnegated\tbackward
maybe\tpossible\tboth
but\tall\tend
said\tpossible\tend
no change\tnegated\tpseudo
"""
SMALL_WORDS = ["in", "in", "said", "said", "and", "the", "no", "no change", "absent", "maybe", "but"]
SEPARATORS = [" "] * 8 + [", ", ", ", ". ", ". ", " and ", " in ", " said ", "-", " - ", "\n", "\n\n", "\t"]
NAME_LABELS = ["PER", "ORG", "LOC"]
VOTING_PATTERNS = ["<{}>", "<{}>", "in <{}>", "<{}> said:x", "<{}> Punct", "Lower <{}>", "Cap+", "Not(in) {}", "$one"]


def typo(rng, word):
    """Delete, double or swap letters at one place."""
    at = rng.randrange(len(word))
    before, pair, after = word[:at], word[at : at + 2], word[at + 2 :]
    if not pair.isalpha():
        return word
    return before + rng.choice([pair[1:], pair[0] + pair, pair[::-1]]) + after


def mention(rng, topic):
    """Return a name or a variant, perhaps in a definition, in another case or with a typo."""
    variant = rng.choice([topic[0], topic[0], topic[1], *rng.choices(topic, k=3)])
    short = rng.choice([word for word in topic if word.isupper() and len(word) <= 4])
    definitions = [
        f"{variant} ({short})",
        f"{topic[0]} ({short}; 2)",
        f'{topic[0]} ("{short}")',
        f"{short} ({variant})",
    ]
    changed = [variant.title(), variant.lower(), typo(rng, variant), f"{short}-led", short]
    return rng.choice(rng.choices([[variant], definitions, changed], [6, 2, 2])[0])


def names_text(rng, topics):
    pieces = []
    for _ in range(rng.randint(2, 6)):
        pieces.append(rng.choice(SMALL_WORDS) if rng.random() < 0.25 else mention(rng, rng.choice(topics)))
        pieces.append(rng.choice(SEPARATORS))
    if rng.random() < 0.5:  # a name, and then its short forms
        name, short, shorter, *_ = rng.choice(topics)
        pieces.append(f"{name} ({short}) said {shorter}, {short} in {shorter}. ")
    if rng.random() < 0.5:  # a word in both cases, and in two contexts
        word = rng.choice(["rose", "bell", "hill", "fever", "bank"])
        pieces.append(f"{word}, in {word.title()}, {rng.choice([word.title(), word.upper()])} said")
    return "".join(pieces)


def names_gazetteer(rng, folder, name, topics, labels, has_concepts):
    """Return a gazetteer of some of the topics' phrases. With `has_concepts`, it has ids and may match loosely."""
    columns = ["phrase", "label"]
    fields = {"file": f"{name}.tsv", "case": rng.choice(["exact", "smart", "ignore"]), "phase": "find"}
    fields["fold_accents"] = rng.random() < 0.3
    if has_concepts:
        columns += rng.choice([["id"], ["id", "name"]])
        options = {"joined": True, "stem": "light", "fuzzy": rng.choice([1, 2]), "reorder": True}
        fields |= {key: value for key, value in options.items() if rng.random() < 0.5}
    lines = ["\t".join(columns)]
    for number, topic in enumerate(topics):
        label = rng.choice(labels)
        short = rng.choice([topic[1], topic[1], "RF"]) if topic in TERMS else rng.choice(topic)
        for entry, chance in ((topic[0], 0.7), (short, 0.6), (rng.choice(topic), 0.3)):
            if rng.random() < chance:
                lines.append("\t".join([entry, label, f"{name}{number}", topic[0]][: len(columns)]))
    (folder / fields["file"]).write_text("\n".join(lines) + "\n", encoding="utf-8")
    return fields


def voting_rules(rng, phase):
    """Return rules that vote. None is a regex, whose vote the engine counts after an equal vote of any pattern."""
    return [
        {
            "id": f"{phase}-vote-{number}",
            "label": rng.choice([*NAME_LABELS, "PER", "ORG", "_OTHER"]),
            "weight": rng.choice([1, 1, 1, 2, 2, 3, -1, -2]),
            "pattern": rng.choice(VOTING_PATTERNS).format(rng.choice(["_NAME", "_NAME", "(_NAME | _OTHER)"])),
        }
        for number in range(rng.randint(2, 5))
    ]


def correcting_rule(rng, phase):
    """Return a rule that changes or frees candidates between two rounds of votes."""
    action, label, matched = rng.choice(
        [
            ("veto", "_NAME", "in <_NAME>"),
            ("veto", "PER", "<Cap> Punct"),
            ("relabel", "_OTHER", "<_NAME> Lower"),
            ("relabel", "_NAME", "PER"),
            ("extend", "_NAME", "_NAME said?"),
            ("trim", "_NAME", "Cap & inside=_NAME"),
        ]
    )
    return {"id": f"{phase}-correct", "action": action, "label": label, "pattern": matched}


def step(rng, kinds):
    """Return the keys of a phase with a step that labels or votes."""
    kind = rng.choice(kinds)
    fields = {"step": kind}
    if kind != "one_label" and rng.random() < 0.5:
        fields["weight"] = rng.choice([1, 2, 3, 3, -1])
    if kind == "common_words":
        fields["label"] = rng.choice(["_COMMON", "LOC", "LOC", "ORG"])
    elif rng.random() < 0.2:
        fields["labels"] = rng.sample(NAME_LABELS, 2)
    if kind == "aliases" and rng.random() < 0.4:
        fields["forms"] = rng.sample(["repeats", "no_designator", "last_word", "first_word", "initials"], 3)
    if kind == "aliases" and rng.random() < 0.2:
        fields["designators"] = ["Hill", "Co", "S.A."]
    return fields


def later_phases(rng, plan):
    """Return the phases after the first, for one of the plans that `names_pack` describes."""
    phases = []
    for number in range(1 if plan == "one round" else rng.randint(1, 4)):
        phase = {"name": f"p{number}"}
        if plan == "concepts":
            phase |= step(rng, ["aliases", "aliases", "abbreviations", "abbreviations", "one_label"])
        elif rng.random() < 0.75:
            phase |= step(rng, ["aliases", "abbreviations", "one_label", "common_words", "common_words"])
        may_vote = plan == "votes" or (plan == "one round" and ("step" not in phase or "weight" in phase))
        if may_vote and ("step" not in phase or rng.random() < 0.5):
            phase["rules"] = voting_rules(rng, phase["name"])
        if "rules" in phase or "weight" in phase:
            phase["margin"] = rng.choice([0, 0, 1, 1, 2, 3])
        if plan == "votes" and rng.random() < 0.3:
            phase["rules"] = [*phase.get("rules", []), correcting_rule(rng, phase["name"])]
        phases.append(phase)
    if rng.random() < 0.4:
        if plan == "concepts":
            phases.append({"name": "short-forms", "step": "abbreviations"})
        phases.append({"name": "support", "step": "support"})
    if rng.random() < 0.3:
        phases.append({"name": "context", "step": "context", "cues": "cues.tsv"})
    return phases


def names_pack(rng, folder, topics):
    """Return a pack that finds names and candidates, and then runs votes and steps on them.

    Each of three plans stresses something else:

    - "votes": any phases, but no ids or loose matches;
    - "concepts": any steps, but each entity that is output follows from a hit with an id;
    - "one round": ids on candidates too, but only one phase of votes or one step.
    """
    plan = rng.choice(["votes", "votes", "concepts", "concepts", "one round"])
    labels = NAME_LABELS if plan == "concepts" else [*NAME_LABELS, "_NAME", "_OTHER"]
    (folder / "cues.tsv").write_text(CUES, encoding="utf-8")
    while True:
        gazetteers = {
            name: names_gazetteer(rng, folder, name, listed, labels, plan != "votes")
            for name, listed in {"one": topics, "two": topics[:1]}.items()
        }
        candidates = rng.choice(["Cap+", "Cap+:y", "Cap", "Upper", "Cap (de | of)? Cap", "in <Cap>"])
        rules = [{"id": "name", "label": "_NAME", "pattern": candidates, "priority": rng.choice([0, -1, -1])}]
        if plan != "concepts" and rng.random() < 0.5:
            rules.append({"id": "place", "label": "LOC", "pattern": "in <Cap+>", "priority": 1})
            rules.append({"id": "speaker", "label": "PER", "pattern": "<Cap+> said", "priority": 1})
        phases = [{"name": "find", "rules": rules}, *later_phases(rng, plan)]
        if loaded := load({"gazetteers": gazetteers, "phases": phases}, folder):
            return loaded


def names_trial(seed, folder, texts=4):
    """Return a pack with votes, steps and loose gazetteers, a choice of `overlaps`, and texts."""
    rng = random.Random(seed)
    topics = rng.sample(rng.choice([PROPER_NAMES, TERMS, PROPER_NAMES + TERMS]), rng.randint(2, 3))
    overlaps = rng.choice(["longest", "longest", "leftmost", "all"])
    return names_pack(rng, folder, topics), overlaps, [names_text(rng, topics) for _ in range(texts)]
