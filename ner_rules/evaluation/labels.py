"""Warns about labels that will distort a score, and names the option that mends it."""

import shlex
from collections.abc import Iterable
from difflib import SequenceMatcher

from ner_rules.errors import option, warn
from ner_rules.evaluation.matching.span_table import Sides
from ner_rules.evaluation.settings import WRONG_ID, Settings


def warn_about_labels(
    sides: Sides, settings: Settings, system: str = "", possible: Iterable[str] = (), list_file: str = ""
) -> None:
    """Warn of labels that only the gold or only the predictions have.

    Args:
        system: the name of the system, to start the warning with.
        possible: the labels that the system can give. If it never gave such a label, those are plain false negatives,
            and need no warning.
        list_file: the gazetteer's file, if the system is a single gazetteer.
    """
    settings.warn_unused(sides.written_labels)
    gold, predicted = (
        {sides.labels[n].removesuffix(WRONG_ID) for n in set(side.label.tolist())}
        for side in (sides.gold, sides.predicted)
    )
    # A label that was left out may only be the gold's under another name.
    left_out = {settings.label_map.get(label, label) for label in sides.written_labels} & {*(settings.left_out or ())}
    unmatched = gold - predicted - {*map(settings.relabel, possible)}
    predicted |= {other for other in left_out for label in unmatched if _alike(label, other) or _is_slip(label, other)}
    if not gold or not (predicted or left_out):
        if not gold:
            warn("the gold has no entities to find, so recall is undefined")
        return
    only_gold, only_predicted = sorted(unmatched), sorted(predicted - gold)
    slips = [(label, other) for label in only_predicted for other in gold if _is_slip(label, other)]
    slips += [(label, other) for label in only_gold for other in gold & predicted if _is_slip(label, other)]
    twins = [f"{label}={other}" for label in only_gold for other in only_predicted if _alike(label, other)]
    advice = []
    if not twins and len(only_gold) == len(only_predicted) == len(gold) == 1:
        twins = [f"{only_gold[0]}={only_predicted[0]}"]
        if list_file:
            advice.append(f"{option('gazetteers')} {shlex.quote(f'{only_gold[0]}={list_file}')} to label the list")
    if twins:
        advice.append(f"{option('label_map')} {shlex.quote(','.join(twins))} to rename")
    if gold & predicted and not twins:
        shared = ",".join(sorted(gold.difference(only_gold)))
        advice.append(f"{option('labels')} {shlex.quote(shared)} to score only the shared ones")
    facts = [
        f"only the {side} {', '.join(only)}"
        for side, only in (("gold has", only_gold), ("predictions have", only_predicted))
        if only
    ]
    if facts:
        whose = f"{system}: " if system else ""
        doubt = ""
        if slips:
            slip, meant = min(slips)
            doubt = f"is {slip} a slip for {meant}? If not, "
        remedy = " or ".join(advice) or f"{option('label_map')} OLD=NEW to rename"
        warn(f"{whose}{' and '.join(facts)}; {doubt}add {remedy}")


def _alike(label: str, other: str) -> bool:
    """Return whether either label starts with the other, in any case, as with PER and Person."""
    return label.casefold().startswith(other.casefold()) or other.casefold().startswith(label.casefold())


def _is_slip(label: str, other: str) -> bool:
    """Return whether two labels differ by a typo: in case, in the order of letters, or in a letter of a long label."""
    label, other = label.casefold(), other.casefold()
    return sorted(label) == sorted(other) or SequenceMatcher(None, label, other).ratio() > 0.85
