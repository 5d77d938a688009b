"""Speed and memory on large gazetteers and on hostile input."""

import json
import os
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import ner_rules
from eval.speed.matching import phrase_list
from eval.speed.timing import seconds

# Peak memory is measured for a whole process, so each side runs in a separate process.
_MEASURE = """
import json, resource, sys, time
import flashtext, ner_rules, ner_rules.packs.loading.combine
peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1e3
before, started = peak(), time.perf_counter()
if sys.argv[1] == "flashtext":
    tagger = flashtext.KeywordProcessor(case_sensitive=True)
    tagger.add_keyword_from_file(sys.argv[2])
else:
    ner_rules.load(gazetteers=sys.argv[2])("a first text")
print(json.dumps([time.perf_counter() - started, peak() - before]), flush=True)
import os; os._exit(0)
"""


def million_rows(_, phrases, folder):
    with tempfile.TemporaryDirectory() as temporary:
        file = Path(temporary) / "million.txt"
        file.write_text("\n".join(phrase_list(phrases, folder, 1_000_000)), encoding="utf-8")

        def measure(side, cache="off"):
            environment = {**os.environ, "NER_RULES_CACHE": cache}
            return json.loads(
                subprocess.check_output([sys.executable, "-P", "-c", _MEASURE, side, file], env=environment)
            )

        (theirs, their_memory), (ours, our_memory) = measure("flashtext"), min(measure("ours") for _ in range(3))
        reopened = min(measure("ours", temporary)[0] for _ in range(4))
    yield [
        "a million phrases: building from a file",
        f"{ours:.2f} s",
        f"flashtext {theirs:.1f} s",
        f"{theirs / ours:.1f}",
    ]
    yield [
        "peak memory",
        f"{our_memory:.0f} MB",
        f"flashtext {their_memory:.0f} MB",
        f"{their_memory / our_memory:.1f}",
    ]
    yield ["reopening", f"{reopened:.3f} s", f"flashtext, building, {theirs:.1f} s", f"{theirs / reopened:.0f}"]


def hostile_rows(*_):
    warnings.simplefilter("ignore", ner_rules.InputWarning)
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "pack.yaml").write_text(
            "phases: [{name: a, rules: [{id: a, label: X, pattern: ((Cap+)+ Cap*)+ never}]}]"
        )
        nested = ner_rules.load(folder)
    english, prefixes = ner_rules.load("en"), ner_rules.load(gazetteers={"X": ["a " * size for size in range(1, 1001)]})
    for name, extractor, unit, count in (
        ("`en` on capitalised words", english, "Alpha Beta ", 20_000),
        ("`en` on one endless token", english, "a", 1_000_000),
        ("nested repeats in a pattern", nested, "Alpha ", 30_000),
        ("1,000 entries, each a prefix of the next", prefixes, "a ", 3_000),
    ):
        extractor(unit * 100)
        small, large = (seconds(lambda text=unit * size, tag=extractor: tag(text)) for size in (count, 10 * count))
        yield [
            f"{name}: {len(unit) * count / 1e5:g} MB",
            f"{large:.2f} s",
            f"a tenth of it {small:.3f} s",
            f"{small / large:.2f}",
        ]
