"""Speed against an earlier release.

Each measurement is made in a new process by `release_work.py`, which uses only names that both releases have.
"""

import csv
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import ner_rules
from eval import corpora
from eval.speed.matching import phrase_list

WORK = Path(__file__).with_name("release_work.py")


def measured(release, cache, *arguments):
    """Return the figures that a piece of work prints, with ner_rules imported from the folder `release`."""
    environment = {**os.environ, "PYTHONPATH": str(release), "NER_RULES_CACHE": str(cache)}
    printed = subprocess.check_output([sys.executable, "-P", WORK, *map(str, arguments)], env=environment)
    return list(map(float, printed.split()))


def rows(before, _texts, phrases, folder):
    if not (before and folder):
        return
    now = Path(ner_rules.__file__).parents[1]

    def best(cache, rounds, *arguments):
        """Return the least seconds of each side for each figure. The sides take turns."""
        taken = [[measured(release, cache, *arguments) for release in (now, before)] for _ in range(rounds)]
        ours, theirs = ([min(figure) for figure in zip(*side, strict=True)] for side in zip(*taken, strict=True))
        return zip(ours, theirs, strict=True)

    def row(work, ours, theirs):
        return [work, f"{ours:.3g} s", f"before {theirs:.3g} s", f"{theirs / ours:.2g}"]

    with tempfile.TemporaryDirectory() as temporary:
        cache, table, names = (Path(temporary) / name for name in ("cache", "table.csv", "names.txt"))
        first, later, seen = best(cache, 6, "english", *(folder / file for file in corpora.RAW_TEXT))
        yield row("`en`, a new process, its first 2 MB", *first)
        yield row("`en`, its third 2 MB", *later)
        yield row("`en`, 2 MB seen before", *seen)

        listed = phrase_list(phrases, folder, 1_000_000)
        with table.open("w", encoding="utf-8", newline="") as stream:
            cells = ((phrase, "AB"[number % 2], f"D{number // 3}") for number, phrase in enumerate(listed))
            csv.writer(stream).writerows([("phrase", "label", "id"), *cells])
        reading, loading = best("off", 2, "table", table)
        yield row("a million rows of CSV: reading", *reading)
        yield row("reading and compiling", *loading)

        names.write_text("\n".join(listed[:100_000]), encoding="utf-8")
        ((exact, _),) = best(cache, 3, "reopen", names)
        ((loose, theirs),) = best(cache, 3, "reopen", names, "stem", "fuzzy", "reorder")
        yield row("reopening 100,000 phrases with `stem`, `fuzzy` and `reorder`", loose, theirs)
        yield ["", "", f"an exact list, now, {exact:.3g} s", f"{exact / loose:.2g}"]

    (diagnosing,) = best("off", 2, "diagnose", *(folder / file for file in corpora.BC5CDR_ABSTRACTS))
    yield row("`--diagnose` on 105,000 mentions: 500 abstracts, 11 times", *diagnosing)
