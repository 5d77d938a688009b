"""How the time and memory of `gazetteer grow` rise with ten times the text."""

import sys
import tempfile
from pathlib import Path

import numpy as np

from eval.speed.streaming import MEGABYTE, cost, write_text

SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def word(rank):
    """Return a distinct made-up word for each rank."""
    return SYLLABLES[rank % len(SYLLABLES)] + (word(rank // len(SYLLABLES)) if rank >= len(SYLLABLES) else "")


def paragraphs(megabytes):
    """Yield text whose words follow Zipf's law over an unbounded vocabulary. Every seventh distinct word is a drug."""
    rng, size = np.random.default_rng(0), 0
    while size < megabytes * MEGABYTE:
        words = [f"took {word(r)}mab" if r % 7 == 0 else word(r) for r in (rng.zipf(1.25, 200) % 10**9).tolist()]
        text = " ".join(" ".join(words[at : at + 20]).capitalize() + "." for at in range(0, 200, 20))
        size += len(text)
        yield text


def rows(*_):
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        (work / "seeds.txt").write_text("".join(f"{word(rank)}mab\n" for rank in range(70, 140, 7)))
        command = [sys.executable, "-P", "-m", "ner_rules", "gazetteer", "grow", "-g", work / "seeds.txt"]
        command += ["-o", work / "out.tsv"]
        small, large = (cost([*command, write_text(work / "in.txt", paragraphs(size))]) for size in (10, 100))
    yield [
        "`gazetteer grow` on 100 MB of generated text, whole process",
        "{:.0f} s, {:.0f} MB at the peak".format(*large),
        "a tenth of it {:.0f} s, {:.0f} MB".format(*small),
        f"{10 * small[0] / large[0]:.1f} a byte",
    ]
