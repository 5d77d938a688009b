"""Warns about labels that will distort a score, with the flag that mends it."""

import shlex
from collections.abc import Iterable
from difflib import SequenceMatcher

from ner_rules.errors import warn
from ner_rules.evaluation.matching.span_table import Sides
from ner_rules.evaluation.settings import WRONG_ID, Settings


def warn_about_labels(
    sides: Sides, settings: Settings, system: str = "", possible: Iterable[str] = (), list_file: str = ""
) -> None:
    """A label that is `possible` for the system, and that it never gave, is a matter of plain misses.

    `list_file` is the list that is the whole system, if one is.
    """
    settings.warn_unused(sides.written_labels)
    gold, predicted = (
        {sides.labels[n].removesuffix(WRONG_ID) for n in set(side.label.tolist())}
        for side in (sides.gold, sides.predicted)
    )
    if not gold or not predicted:
        if not gold:
            warn("the gold has no entities to find, so recall is undefined")
        return
    only_gold, only_predicted = sorted(gold - predicted - {*map(settings.relabel, possible)}), sorted(predicted - gold)
    slips = [(one, other) for one in only_predicted for other in gold if _is_slip(one, other)]
    slips += [(one, other) for one in only_gold for other in gold & predicted if _is_slip(one, other)]
    twins = [f"{ours}={theirs}" for ours in only_gold for theirs in only_predicted if _alike(ours, theirs)]
    advice = []
    if not twins and len(only_gold) == len(only_predicted) == len(gold) == 1:
        twins = [f"{only_gold[0]}={only_predicted[0]}"]
        advice += [f"-g {shlex.quote(f'{only_gold[0]}={list_file}')} to label the list"] * bool(list_file)
    advice += [f"--map {shlex.quote(','.join(twins))} to rename"] if twins else []
    if gold & predicted and not twins:
        shared = ",".join(sorted(gold.difference(only_gold)))
        advice.append(f"--labels {shlex.quote(shared)} to score only the shared ones")
    facts = [
        f"only the {side} {', '.join(only)}"
        for side, only in (("gold has", only_gold), ("predictions have", only_predicted))
        if only
    ]
    if facts:
        whose = f"{system}: " if system else ""
        doubt = "".join(f"is {one} a slip for {other}? If not, " for one, other in sorted(slips)[:1])
        warn(f"{whose}{' and '.join(facts)}; {doubt}add {' or '.join(advice) or '--map OLD=NEW to rename'}")


def _alike(one: str, other: str) -> bool:
    return one.casefold().startswith(other.casefold()) or other.casefold().startswith(one.casefold())


def _is_slip(one: str, other: str) -> bool:
    """Are these the same letters in another order or case, or a long label with one of them wrong?"""
    one, other = one.casefold(), other.casefold()
    return sorted(one) == sorted(other) or SequenceMatcher(None, one, other).ratio() > 0.85
