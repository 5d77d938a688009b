"""Speed of `extract` from file to file: against tagging in memory, in two processes, and at ten times the size."""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from itertools import cycle
from pathlib import Path

import ner_rules
from eval.speed.timing import race, seconds
from ner_rules.streaming.job import Job, Run

MEGABYTE = 1_000_000

# A child's peak memory counts what its parent had, so it is started from a small process.
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def repeated(texts, megabytes):
    """Yield the texts again and again, up to this many megabytes."""
    size = 0
    for text in cycle(texts):
        if size >= megabytes * MEGABYTE:
            return
        size += len(text.encode())
        yield text


def write_jsonl(path, texts):
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(json.dumps({"id": n, "text": text}) + "\n" for n, text in enumerate(texts))
    return path


def write_text(path, texts):
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(text + "\n\n" for text in texts)
    return path


def systems(phrases):
    """Yield each system's name, its command-line options, the megabytes to time it on, and a temporary folder."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        (work / "term.txt").write_text("\n".join(phrases), encoding="utf-8")
        yield f"{len(phrases):,} phrases", ["-g", str(work / "term.txt")], 20, work
        yield "the `en` pack", [], 3, work


def process(source, options):
    """Return an `extract` command. Its output is encoded and written but not stored, so that no disk is timed."""
    return [sys.executable, "-P", "-m", "ner_rules", "extract", source, "-o", os.devnull, *options]


def stream(extractor, source):
    with Path(os.devnull).open("w", encoding="utf-8") as output:
        Run(Job(extractor, "jsonl"), [source], print).write(output)


def jsonl_rows(texts, phrases, _):
    """Time JSONL to JSONL against tagging in memory. Both sides share an extractor, so neither pays for loading."""
    for name, options, megabytes, work in systems(phrases):
        many = list(repeated(texts, megabytes))
        extractor = ner_rules.load(gazetteers=options[1]) if options else ner_rules.load("en")
        from_file = partial(stream, extractor, write_jsonl(work / "in.jsonl", many))
        ours, in_memory = race(from_file, partial(tag_each, extractor, many), rounds=7)
        yield [
            f"JSONL to JSONL, {name}",
            f"{megabytes / ours:.1f} MB/s",
            f"in memory {megabytes / in_memory:.1f} MB/s",
            f"{in_memory / ours:.2f}",
        ]


def tag_each(extractor, texts):
    for text in texts:
        extractor(text)


def jobs_rows(texts, phrases, _):
    """Time two processes against a single process."""
    for name, options, megabytes, work in systems(phrases):
        megabytes *= 30  # enough to outlast the workers' start
        command = process(write_jsonl(work / "in.jsonl", repeated(texts, megabytes)), options)
        runs = [partial(subprocess.run, [*command, "-j", jobs], check=True) for jobs in "21"]
        parallel, serial = race(*runs, rounds=3)
        yield [
            f"`-j 2` on {megabytes} MB, whole process, {name}",
            f"{megabytes / parallel:.1f} MB/s",
            f"`-j 1` {megabytes / serial:.1f} MB/s",
            f"{serial / parallel:.2f}",
        ]


def cost(command):
    """Return the seconds and peak megabytes of a process."""
    peak = []
    time = seconds(lambda: peak.append(subprocess.check_output([sys.executable, "-c", _MEASURE, *command])))
    return time, int(peak[0]) / MEGABYTE


def scale_rows(texts, phrases, _):
    """Compare time and peak memory on 100 MB with those on 10 MB."""
    for name, options, _, work in systems(phrases):
        for what, write, file in (("documents", write_jsonl, "in.jsonl"), ("one text", write_text, "in.txt")):
            small, large = (cost(process(write(work / file, repeated(texts, size)), options)) for size in (10, 100))
            yield [
                f"100 MB of {what}, whole process, {name}",
                "{:.1f} s, {:.0f} MB at the peak".format(*large),
                "a tenth of it {:.1f} s, {:.0f} MB".format(*small),
                f"{10 * small[0] / large[0]:.1f} a byte",
            ]
