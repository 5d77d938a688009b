"""Gold in an invented language, made by rules that a learner should find again."""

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
