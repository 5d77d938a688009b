"""Does one piece of work for `release.py`, and prints the seconds of each of its parts."""

import json
import sys
import time
import warnings
from pathlib import Path

import ner_rules


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def english(*files):
    extractor, parts, size = ner_rules.load("en"), [[] for _ in range(3)], 0
    for line in (line for file in files for line in Path(file).read_bytes().splitlines()):
        text = json.loads(line)["text"]
        if size < 6_000_000:
            parts[size // 2_000_000].append(text)
        size += len(text)
    first, _, later, seen = (
        seconds(lambda part=part: sum(map(len, map(extractor, part)))) for part in [*parts, parts[2]]
    )
    return first, later, seen


def table(file):
    from ner_rules.formats.dictionaries.readers import read_entries

    return seconds(lambda: read_entries(Path(file))), seconds(lambda: ner_rules.load(gazetteers=file)("a text"))


def reopen(file, *match):
    ner_rules.load(gazetteers={"X": ["a"]})  # so that importing is not timed
    return [seconds(lambda: ner_rules.load(gazetteers=file, match=match)("a text"))]


def diagnose(train, dev):
    extractor = ner_rules.load(gazetteers=ner_rules.build_gazetteer(ner_rules.read(train)), case="smart")
    gold = [
        ner_rules.Document(document.text, document.spans, id=f"{document.id}-{copy}")
        for copy in range(11)
        for document in ner_rules.read(dev)
    ]
    return [seconds(lambda: ner_rules.diagnose(gold, extractor))]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print(*{work.__name__: work for work in (english, table, reopen, diagnose)}[sys.argv[1]](*sys.argv[2:]))
