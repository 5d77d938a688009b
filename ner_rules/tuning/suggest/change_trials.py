"""Sets up a tracer for each candidate change, without compiling the pack anew for each."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ner_rules.engine.compile.program import Source
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Location
from ner_rules.formats.dictionaries.entries import Entries
from ner_rules.packs.editing.rewrite import pattern_in, with_corrections, with_gazetteers
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import Pack, Phase, Rule
from ner_rules.tuning.by_rule import Usage
from ner_rules.tuning.gold_run import GoldRun, Place
from ner_rules.tuning.suggest import candidates, changes
from ner_rules.tuning.suggest.candidates import Idea
from ner_rules.tuning.suggest.causes import Miss
from ner_rules.tuning.suggest.changes import AddEntry, Change, DropEntry, SetMatching

_LOOSE_TITLES = {"stem": "by stem", "fuzzy": "with typing errors", "reorder": "in any word order"}


class Trial(NamedTuple):
    """A candidate change, ready to be measured.

    `tracer` runs the pack with the change made. Trials share tracers, so it is valid only until the next trial is
    drawn.
    """

    kind: str
    title: str
    change: Change
    tracer: Tracer
    affected: Collection[Place]  # where the change matches
    subject: str = ""  # the phrase, if the change only keeps a phrase from being tagged


def trials(gold_run: GoldRun, missed: Sequence[Miss], teacher: GoldRun) -> Iterator[Trial]:
    """Yield a trial for each candidate change. New rules are guessed from the errors in the run `teacher`."""
    yield from _drops(gold_run)
    yield from _matchings(gold_run, missed)
    yield from _additions(gold_run, missed)
    yield from _rules(gold_run, teacher)


def _tracer_for(gold_run: GoldRun, pack: Pack) -> Tracer:
    return Tracer(Extractor(pack, gold_run.extractor.overlaps))


def _drops(gold_run: GoldRun) -> Iterator[Trial]:
    """Yield a trial for dropping each user's entry that has a false positive, unless no entry would be left."""
    usage = Usage(gold_run)
    for number in usage.tagging_entries():
        entry = gold_run.tracer.entries[number]
        is_last = len(entry.rows) == len(entry.gazetteer.entries.phrases)
        if changes.is_own(entry.gazetteer) and usage.correct[number] < usage.hits[number] and not is_last:
            change = DropEntry(entry.gazetteer, tuple(entry.rows))
            gold_run.tracer.mute(entries=[number])
            title = f'drop "{entry.phrase}" from {entry.gazetteer.name}'
            yield Trial("drop", title, change, gold_run.tracer, usage.places[number], entry.phrase)


def _matchings(gold_run: GoldRun, missed: Sequence[Miss]) -> Iterator[Trial]:
    """Yield a trial for each change to how a gazetteer matches."""
    pack = gold_run.tracer.pack
    undeclared = [gazetteer for gazetteer in pack.phases[0].gazetteers if not gazetteer.is_declared]
    tried = set()
    for change in candidates.matchings_to_try(gold_run, missed):
        # One flag sets the matching of all the gazetteers given with -g.
        changed = undeclared if change.gazetteer in undeclared else [change.gazetteer]
        if (changed[0], change.key, change.value) in tried:
            continue
        tried.add((changed[0], change.key, change.value))
        substitutes = {gazetteer: _rematched(gazetteer, change) for gazetteer in changed}
        tracer = _tracer_for(gold_run, with_gazetteers(pack, substitutes))
        how = _LOOSE_TITLES.get(change.key, f"with case {change.value}")
        title = f"match {', '.join(gazetteer.name for gazetteer in changed)} {how}"
        everywhere = [(number, 0, len(passage.text)) for number, passage in enumerate(gold_run.passages)]
        yield Trial(change.key, title, change, tracer, everywhere)


def _rematched(gazetteer: Gazetteer, change: SetMatching) -> Gazetteer:
    """Return the gazetteer as it would be loaded with the change's key and value."""
    match change.key:
        case "case":
            return replace(gazetteer, case=change.value)
        case "stem":
            return replace(gazetteer, stem=change.value)
        case "fuzzy":
            return replace(gazetteer, fuzzy=int(change.value))
    return replace(gazetteer, reorder=change.value == "true")


def _additions(gold_run: GoldRun, missed: Sequence[Miss]) -> Iterator[Trial]:
    """Yield a trial for each new entry. All are compiled into one pack, and switched on one at a time."""
    pack = gold_run.tracer.pack
    by_target: defaultdict[Gazetteer | str, list[AddEntry]] = defaultdict(list)
    for change in candidates.entries_to_add(gold_run, missed):
        by_target[change.gazetteer or change.label].append(change)
    if not by_target:
        return
    grown = {key: _grown(key, additions) for key, additions in by_target.items()}
    pack = with_gazetteers(pack, {key: gazetteer for key, gazetteer in grown.items() if isinstance(key, Gazetteer)})
    phases, at = [*pack.phases, Phase("added")], changes.new_gazetteer_phase(pack)
    new_gazetteers = [gazetteer for key, gazetteer in grown.items() if isinstance(key, str)]
    phases[at] = replace(phases[at], gazetteers=(*phases[at].gazetteers, *new_gazetteers))
    tracer = _tracer_for(gold_run, replace(pack, phases=tuple(phases)))

    by_row = {
        (grown[key], row): change
        for key, additions in by_target.items()
        for row, change in enumerate(additions, len(grown[key].entries.phrases) - len(additions))
    }
    added = {
        number: new for number, entry in tracer.entries.items() if (new := by_row.get((entry.gazetteer, entry.rows[0])))
    }
    occurs: defaultdict[int, list[Place]] = defaultdict(list)
    for number, passage in enumerate(gold_run.passages):
        tracer.cascade.prepare(passage.text)
        for entry, start, end in tracer.occurrences():
            if entry in added:
                occurs[entry].append((number, start, end))
    for entry, change in added.items():
        tracer.mute(entries=added.keys() - {entry})
        yield Trial("add", f'add "{change.phrase}" as {change.label}', change, tracer, occurs[entry])


def _grown(target: Gazetteer | str, additions: Sequence[AddEntry]) -> Gazetteer:
    """Return a gazetteer with entries added. A label as `target` stands for a new gazetteer with that label."""
    if isinstance(target, str):
        target = Gazetteer(changes.new_gazetteer_name(target), Entries("new", [], []), Location("new"), target)
    old, blanks = target.entries, [""] * len(additions)
    entries = Entries(
        old.file,
        [*old.phrases, *(change.phrase for change in additions)],
        [*old.lines, *[0] * len(additions)],
        old.labels and [*old.labels, *(change.label for change in additions)],
        old.ids and [*old.ids, *blanks],
    )
    return replace(target, entries=entries)


def _rules(gold_run: GoldRun, teacher: GoldRun) -> Iterator[Trial]:
    """Yield a trial for each new rule. All are compiled into one pack, and switched on one at a time."""
    from ner_rules.tuning.suggest.learned_rules import learned_rules  # NumPy and SciPy are slow to import

    pack, where = gold_run.tracer.pack, Location("suggestion", 1)
    ideas = [*candidates.rules_to_add(teacher), *(Idea("learned", *learned) for learned in learned_rules(teacher))]
    added = [idea.rule for idea in ideas]
    rules = [Rule(new.id, where, pattern_in(pack, new.pattern, where), new.action, new.label) for new in added]
    if not rules:
        return
    tracer = _tracer_for(gold_run, with_corrections(pack, rules))
    affected = defaultdict(list)
    for run in {gold_run, teacher}:  # a change is measured in both
        for source, place in _matches(run, tracer, set(rules)):
            affected[source].append(place)
    for rule, idea in zip(rules, ideas, strict=True):
        tracer.mute(sources=set(rules) - {rule})
        yield Trial(idea.kind, idea.title, idea.rule, tracer, affected[rule], idea.blocks)


def _matches(gold_run: GoldRun, tracer: Tracer, rules: set[Rule]) -> Iterator[tuple[Source, Place]]:
    """Yield each place where one of the new rules would propose something, if it alone were added."""
    vetoes = {rule for rule in rules if rule.action == "veto"}
    # Rules of one stage do not see each other, but the others would see what the vetoes have removed.
    for muted in (vetoes, rules - vetoes):
        tracer.mute(sources=muted)
        for number in gold_run.each(tracer, range(len(gold_run.passages))):
            tracer.cascade.tag(gold_run.passages[number].text)
            yield from ((source, (number, start, end)) for source, start, end in tracer.proposed() if source in rules)
