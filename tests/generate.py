"""Random packs and texts over a vocabulary small enough that they often meet."""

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
    def one():
        if labels and rng.random() < 0.3:
            return rng.choice(["", "", "inside="]) + rng.choice(labels)
        return rng.choice(TESTS)

    shape = rng.choice(["{}"] * 5 + ["({} | {})", "({} & {})", "({} & !{})", "({} & !({} | {}))"])
    return shape.format(one(), one(), one())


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
        lists = {name: gazetteer(rng, folder, name, names) for name in ("one", "two")}
        breaks = rng.choice(["auto", "auto", "wrap", "break"])
        source = yaml.dump(
            {"line_breaks": breaks, "gazetteers": lists, "phases": phases}, Dumper=getattr(yaml, "CDumper", yaml.Dumper)
        )
        (folder / "pack.yaml").write_text(source, encoding="utf-8")
        try:
            return read_pack(folder / "pack.yaml")
        except PackError:
            continue


def trial(seed, folder, texts=12):
    rng = random.Random(seed)
    return pack(rng, folder), rng.choice(["longest", "longest", "leftmost", "all"]), [text(rng) for _ in range(texts)]


def details(spans):
    return [(span.start, span.end, span.label, span.rule, span.kb_id, span.captures) for span in spans]
