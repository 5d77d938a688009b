"""Print speeds as a Markdown table, each beside a peer that did the same work in the same run.

With corpora, the text is the BC5CDR and NCBI abstracts and the phrases are their distinct mentions.
Without, both are generated, with word frequencies that follow Zipf's law.
"""

import compileall
import platform
import random
import string
import subprocess
import sys
from functools import partial
from pathlib import Path

import ner_rules
from eval import corpora
from eval.speed import building, growing, learning, linearity, matching, release, scoring, streaming, tuning
from eval.speed.timing import race


def generated():
    """Return generated texts, and phrases that occur in them."""
    rng = random.Random(0)
    lengths = [rng.randint(2, 4) if rank < 50 else rng.randint(4, 11) for rank in range(20_000)]
    words = ["".join(rng.choices(string.ascii_lowercase, k=length)) for length in lengths]
    stream = rng.choices(words, [1 / rank for rank in range(1, len(words) + 1)], k=320_000)
    sentences = [" ".join(stream[at : at + 20]).capitalize() + "." for at in range(0, len(stream), 20)]
    starts = rng.sample(range(len(stream) - 3), 9_000)
    phrases = {" ".join(stream[at : at + rng.randint(2, 3)]) for at in starts[:5_000]} | set(words[1000::10])
    return [" ".join(sentences[at : at + 10]) for at in range(0, len(sentences), 10)], sorted(phrases)


def start_up_rows(*_):
    def process(*arguments):
        return lambda: subprocess.run([sys.executable, "-P", *arguments], check=True, capture_output=True)

    compileall.compile_dir(Path(ner_rules.__file__).parent, quiet=1)  # as installing does
    sample = corpora.SAMPLES / "news.txt"
    ours, theirs = race(process("-m", "ner_rules", "extract", sample), process("-c", "import spacy"), rounds=7)
    yield [
        "`extract` on a small file, whole process",
        f"{ours:.2f} s",
        f"`import spacy` {theirs:.2f} s",
        f"{theirs / ours:.1f}",
    ]


BENCHMARKS = {
    "lists": matching.list_rows,
    "scripts": matching.script_rows,
    "fuzzy": matching.fuzzy_rows,
    "rules": matching.rule_rows,
    "pack": matching.pack_rows,
    "seen": matching.seen_rows,
    "million": building.million_rows,
    "hostile": building.hostile_rows,
    "linearity": linearity.rows,
    "start-up": start_up_rows,
    "jsonl": streaming.jsonl_rows,
    "jobs": streaming.jobs_rows,
    "scale": streaming.scale_rows,
    "workbench": tuning.rows,
    "learning": learning.rows,
    "growing": growing.rows,
    "seqeval": scoring.seqeval_rows,
    "nervaluate": scoring.nervaluate_rows,
}


def main():
    parser = corpora.folder_argument(__doc__)
    parser.add_argument(
        "--only", action="append", choices=[*BENCHMARKS, "release"], help="run just this part; repeatable"
    )
    parser.add_argument("--before", type=Path, help="a folder that has an earlier release, from pip install --target")
    arguments = parser.parse_args()
    benchmarks = {**BENCHMARKS, "release": partial(release.rows, arguments.before)}
    if arguments.corpora:
        files = corpora.BC5CDR_ABSTRACTS + corpora.NCBI_ABSTRACTS
        texts, phrases = corpora.abstracts(arguments.corpora, files), corpora.mentions(arguments.corpora, files)
    else:
        texts, phrases = generated()
    print(
        f"Python {platform.python_version()} on {platform.machine()}; {len(texts):,} "
        f"{'abstracts' if arguments.corpora else 'generated texts'}, {sum(map(len, texts)) / 1e6:.1f} MB, one a call\n"
    )
    rows = (row for name in arguments.only or benchmarks for row in benchmarks[name](texts, phrases, arguments.corpora))
    corpora.print_table(["Work", "ner-rules", "Peer", "Ratio"], rows)


if __name__ == "__main__":
    main()
