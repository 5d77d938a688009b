"""Proposes changes that could mend a pack's errors. `change_trials` and `diagnose` measure whether they do."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.editing.rewrite import entity, literal
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import CASES, is_hidden
from ner_rules.text.folding import one_line
from ner_rules.tuning.explain.lookalikes import difference
from ner_rules.tuning.gold_run import GoldRun
from ner_rules.tuning.suggest.causes import Miss
from ner_rules.tuning.suggest.changes import (
    AddEntry,
    AddRule,
    SetMatching,
    block,
    gazetteer_for,
    has_matching_options,
    is_own,
)
from ner_rules.tuning.suggest.loose_modes import MOST_EDITS, promising_modes

MOST_ENTRIES = 1000
MOST_RULES = 60  # of each kind
_WORD_BEFORE, _WORD_AFTER = re.compile(r"(?<![\w-])([^\W\d_]+)[ -]\Z"), re.compile(r"[ -]([^\W\d_]+)(?![\w-])")
_MENDED = 2  # fixing a boundary removes one false negative and one false positive
_NEIGHBOUR = 40  # characters


class Idea(NamedTuple):
    """A candidate rule, with the kind and title of its suggestion."""

    kind: str
    rule: AddRule
    title: str
    blocks: str = ""  # the phrase that the rule keeps from being tagged, if that is all it does


def entries_to_add(gold_run: GoldRun, misses: Sequence[Miss]) -> list[AddEntry]:
    """Return a new gazetteer entry for each of the commonest false negatives."""
    pack = gold_run.tracer.pack
    pack_labels = {
        label: gold_run.settings.own_label(label, gold_run.extractor.labels)
        for label in {miss.span.label for miss in misses}
    }
    counts = Counter((one_line(miss.span.text), pack_labels[miss.span.label]) for miss in misses)
    targets = {label: gazetteer_for(pack, label) for label in {label for _, label in counts}}
    return [
        AddEntry(phrase, label, targets[label]) for (phrase, label), _ in counts.most_common(MOST_ENTRIES) if phrase
    ]


def matchings_to_try(gold_run: GoldRun, misses: Sequence[Miss]) -> Iterator[SetMatching]:
    """Yield changes to how each user's gazetteer matches.

    They are the other case modes, if the gazetteer is not exact or missed a span by its case; and each kind of loose
    matching that could mend a miss.
    """
    language = gold_run.tracer.pack.language
    values = {"stem": language.stemmer or "", "fuzzy": str(MOST_EDITS), "reorder": "true"}  # those that --match gives
    wanted = {
        miss._entry.gazetteer
        for miss in misses
        if miss._entry and difference(miss._entry.phrase, miss.span.text) == "case"
    }
    for source in gold_run.tracer.program.sources:
        if not (isinstance(source, Gazetteer) and is_own(source) and has_matching_options(source)):
            continue
        if source in wanted or source.case != "exact":
            yield from (SetMatching(source, "case", case) for case in CASES if case != source.case)
        labels = set(map(gold_run.scored, source.labels))
        # A later rule may give a hidden label's matches any label.
        is_open = any(map(is_hidden, source.labels))
        missed = {miss.span.text for miss in misses if is_open or miss.span.label in labels}
        yield from (SetMatching(source, key, values[key]) for key in promising_modes(source, missed, language))


def rules_to_add(gold_run: GoldRun) -> Iterator[Idea]:
    """Yield rules that extend entities over a neighbouring word, veto them beside a word, or block a phrase.

    Each predicted span votes for the rules that would mend it, and against the rules that would break it.
    """
    votes: dict[str, Counter[tuple[str, str, bool]]] = {"extend": Counter(), "veto": Counter(), "block": Counter()}
    for passage, trace in zip(gold_run.passages, gold_run.traces, strict=True):
        for span in trace.spans:
            if not (label := gold_run.scored(span.label)):
                continue
            sign = -1 if (span.start, span.end, label) in passage.gold else 1
            before = _WORD_BEFORE.search(passage.text, max(0, span.start - _NEIGHBOUR), span.start)
            after = _WORD_AFTER.match(passage.text, span.end)
            for word, is_before in ((before, True), (after, False)):
                if word and "-" not in word[0]:
                    key = (span.label, word[1].lower(), is_before)
                    grown = (word.start(1), span.end, label) if is_before else (span.start, word.end(1), label)
                    votes["extend"][key] += _MENDED if grown in passage.gold else min(sign, 0)
                    votes["veto"][key] += sign
            votes["block"][span.label, one_line(span.text), False] += sign
    for kind, counts in votes.items():
        for (label, text, is_before), count in counts.most_common(MOST_RULES):
            if count > 0:
                rule, title = _rule(gold_run, kind, label, text, is_before)
                yield Idea(rule.action, rule, title, blocks=text if kind == "block" else "")
    groups: defaultdict[tuple[str, bool], list[str]] = defaultdict(list)
    for (label, text, is_before), count in votes["extend"].most_common(MOST_RULES):
        words = groups[label, is_before]  # even if none is added, so that the groups keep the order of the votes
        if count > _MENDED:
            words.append(text)
    for (label, is_before), words in groups.items():
        if len(words) > 1:
            yield Idea("extend", *_joint_extension(gold_run, label, words, is_before))


def _joint_extension(gold_run: GoldRun, label: str, words: list[str], is_before: bool) -> tuple[AddRule, str]:
    """Return one rule that extends entities over any run of these words, and its title."""
    choice, side = f"({' | '.join(literal(word, True) for word in words)})+", "before" if is_before else "after"
    pattern = f"{choice} {entity(label)}" if is_before else f"{entity(label)} {choice}"
    title = f'extend {label} over any of {len(words)} words {side} it, such as "{words[0]}"'
    return AddRule(Naming(gold_run.tracer.pack).fresh("extend", label, "over words", side), "extend", pattern), title


def _rule(gold_run: GoldRun, kind: str, label: str, word: str, is_before: bool) -> tuple[AddRule, str]:
    """Return a rule of the kind "extend", "veto" or "block" for one word or phrase, and its title."""
    if kind == "block":
        return block(gold_run.tracer.pack, word, label), f'never tag "{word}" as {label}'
    core = entity(label) if kind == "extend" else f"<{entity(label)}>"
    pattern = f"{literal(word, True)} {core}" if is_before else f"{core} {literal(word, True)}"
    side = "after" if is_before else "before"
    title = (
        f'extend {label} over "{word}" {"before" if is_before else "after"} it'
        if kind == "extend"
        else f'veto {label} {side} "{word}"'
    )
    return AddRule(Naming(gold_run.tracer.pack).fresh(kind, label, side, word), kind, pattern), title
