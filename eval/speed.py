"""Print speeds as a Markdown table, each beside a peer that did the same work in the same run.

With corpora, the text is the BC5CDR and NCBI abstracts and the phrases are their distinct mentions.
Without, both are generated, with word frequencies that follow Zipf's law.
"""

import platform
import random
import string
import subprocess
import sys
from pathlib import Path

from flashtext import KeywordProcessor

import corpora
import ner_rules
import speed_scoring
import speed_tuning
from timing import ROUNDS, race


def generated():
    rng = random.Random(0)
    lengths = [rng.randint(2, 4) if rank < 50 else rng.randint(4, 11) for rank in range(20_000)]
    words = ["".join(rng.choices(string.ascii_lowercase, k=length)) for length in lengths]
    stream = rng.choices(words, [1 / rank for rank in range(1, len(words) + 1)], k=320_000)
    sentences = [" ".join(stream[at : at + 20]).capitalize() + "." for at in range(0, len(stream), 20)]
    starts = rng.sample(range(len(stream) - 3), 9_000)
    phrases = {" ".join(stream[at : at + rng.randint(2, 3)]) for at in starts[:5_000]} | set(words[1000::10])
    return [" ".join(sentences[at : at + 10]) for at in range(0, len(sentences), 10)], sorted(phrases)


def throughput(name, texts, peer, times):
    megabytes = sum(len(text.encode()) for text in texts) / 1e6
    ours, theirs = times
    return [name, f"{megabytes / ours:.1f} MB/s", f"{peer} {megabytes / theirs:.2f} MB/s", f"{theirs / ours:.1f}"]


def each(function, texts, **options):
    def work():
        for text in texts:
            function(text, **options)

    return work


def gazetteer_rows(texts, phrases, _):
    for case in ("exact", "ignore"):
        extractor = ner_rules.load(gazetteers={"TERM": phrases}, case=case)
        processor = KeywordProcessor(case_sensitive=case == "exact")
        processor.add_keywords_from_list(phrases)
        peer = each(processor.extract_keywords, texts, span_info=True)
        name = f"{len(phrases):,} phrases, case {case}"
        yield throughput(name, texts, "flashtext", race(each(extractor, texts), peer))

        # A new extractor each round, so that it meets every word for the first time.
        fresh = [ner_rules.load(gazetteers={"TERM": phrases}, case=case) for _ in range(ROUNDS)]
        times = race(lambda fresh=fresh: each(fresh.pop(), texts)(), peer)
        yield throughput("the same, first pass", texts, "flashtext", times)


def pack_rows(texts, *_):
    import spacy

    ruler = spacy.blank("en")
    ruler.add_pipe("entity_ruler").add_patterns([{"label": "X", "pattern": [{"IS_TITLE": True}, {"LOWER": "inc"}]}])
    times = race(each(ner_rules.load("en"), texts), each(ruler, texts), rounds=3)
    yield throughput("the `en` pack", texts, "EntityRuler with one rule", times)


def start_up_rows(*_):
    def process(*arguments):
        return lambda: subprocess.run([sys.executable, "-P", *arguments], check=True, capture_output=True)

    sample = Path(__file__).parent / "samples/news.txt"
    ours, theirs = race(process("-m", "ner_rules", "extract", sample), process("-c", "import spacy"), rounds=5)
    yield [
        "`extract` on a small file, whole process",
        f"{ours:.2f} s",
        f"`import spacy` {theirs:.2f} s",
        f"{theirs / ours:.1f}",
    ]


BENCHMARKS = {
    "gazetteer": gazetteer_rows,
    "pack": pack_rows,
    "start-up": start_up_rows,
    "workbench": speed_tuning.rows,
    "seqeval": speed_scoring.seqeval_rows,
    "nervaluate": speed_scoring.nervaluate_rows,
}


def main():
    parser = corpora.folder_argument(__doc__)
    parser.add_argument("--only", action="append", choices=BENCHMARKS, help="run just this part; repeatable")
    arguments = parser.parse_args()
    if arguments.corpora:
        files = corpora.BC5CDR_ABSTRACTS + corpora.NCBI_ABSTRACTS
        texts, phrases = corpora.abstracts(arguments.corpora, files), corpora.mentions(arguments.corpora, files)
    else:
        texts, phrases = generated()
    print(
        f"Python {platform.python_version()} on {platform.machine()}; {len(texts):,} "
        f"{'abstracts' if arguments.corpora else 'generated texts'}, {sum(map(len, texts)) / 1e6:.1f} MB, one a call\n"
    )
    rows = [row for name in arguments.only or BENCHMARKS for row in BENCHMARKS[name](texts, phrases, arguments.corpora)]
    corpora.print_table(["Work", "ner-rules", "Peer", "Times faster"], rows)


if __name__ == "__main__":
    main()
