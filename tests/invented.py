"""Gold in an invented language, made by rules that a learner should find again."""

import functools
import random

from helpers import document

FILLER = [a + b for a in ("ta", "ke", "mo", "li", "su", "ne") for b in ("", "ra", "ni", "po", "tu")]


def _word(rng):
    return "".join(rng.choice("bdfgjvz") + rng.choice("aeiou") for _ in range(rng.randint(2, 3)))


def _phrase(rng, drugs):
    """Drugs end in -mab or stand before -laden. A word in -ik joins the illness after it; `pseudo` denies it."""
    illness = rng.choice(["kolik", "febra", "tussa", "dolor"])
    return rng.choice(
        [
            f"[{_word(rng)}mab](DRUG)",
            f"[{rng.choice(drugs)}](DRUG)",
            f"[{_word(rng)}](DRUG)-laden",
            f"[{illness}](rare illness)",
            f"[{illness}](rare illness)",
            f"[{_word(rng)}ik {illness}](rare illness)",
            f"{_word(rng)}",
            f"pseudo {illness}" if rng.random() < 0.5 else "ta",
        ]
    )


def marked_lines(count, seed):
    rng, lines = random.Random(seed), []
    for _ in range(count):
        parts = [" ".join([*rng.choices(FILLER, k=3), _phrase(rng, ["zork", "blim", "quux"])]) for _ in range(3)]
        lines.append("Ta " + " ".join(parts) + " ne.")
    return lines


def gold(count, seed):
    return [document(line) for line in marked_lines(count, seed)]


def _names(count, seed):
    rng = random.Random(seed)
    return ["".join(rng.choice("bdfgklmnprst") + rng.choice("aeiou") for _ in range(4)).title() for _ in range(count)]


CITIES, PEOPLE, FIRMS = (_names(40, seed) for seed in range(3))
_FORMS = [
    *("They flew to {c} last week.", "The mayor of {c} resigned.", "It rained in {c} again."),
    *("We toured cities such as {c}, {d} and {e}.", "Later {p} said nothing.", "The judge told {p} to wait."),
    *("She married {p} in secret.", "Shares in {f} fell.", "He works at {f} now.", "A bid from {f} failed."),
]


@functools.cache
def news():
    """About 25,000 words, in which only their contexts tell cities, people and firms apart."""
    rng, lines = random.Random(0), []
    for _ in range(1500):
        names = dict(zip("cdepf", [*rng.sample(CITIES, 3), rng.choice(PEOPLE), rng.choice(FIRMS)], strict=True))
        lines += [rng.choice(_FORMS).format(**names), " ".join(["Ta", *rng.choices(FILLER, k=8)]) + "."]
    return "\n\n".join(lines)
