"""The shapes that a learned rule can have, and every place where a rule of a shape could act."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from ner_rules.learning.induction.gold_arrays import Sample, Spans
from ner_rules.learning.induction.tagging import Tagging
from ner_rules.structures.numpy_columns import Array

ANY_LABEL = -1
_VETO_RISK = 2  # gold lacks names far more often than it invents them, and a veto would learn those lapses
_FEWEST_GAINS = 3


@dataclass(frozen=True)
class Template:
    """`pieces` are what a match is made of, and `pattern` is how they are written, with the tests of their slots.

    A piece is a `word`; an `entity` of the source label; one that is `alone` a word, or whose `first` or `last` word
    is tested; a `name` from the lists; or the `head` or `tail` of a hyphenated word. Piece `n` fills slot `n`.
    `kept` are the pieces that make the new span.
    """

    name: str
    action: str
    pieces: tuple[str, ...]
    pattern: str
    kept: slice | None = None

    @property
    def has_source(self) -> bool:
        return bool({"entity", "alone", "first", "last"}.intersection(self.pieces))


def _template(name: str, action: str, pieces: str, pattern: str, kept: slice | None = None) -> Template:
    return Template(name, action, tuple(pieces.split()), pattern, kept)


_OPENING, _CLOSING = slice(0, 1), slice(1, 2)
TEMPLATES = (
    _template("word", "add", "word", "<{0}>"),
    _template("two-words", "add", "word word", "<{0} {1}>"),
    _template("three-words", "add", "word word word", "<{0} {1} {2}>"),
    _template("before-hyphen", "add", "head tail", '<{0}> ~ "-" ~ {1}', _OPENING),
    _template("after-hyphen", "add", "head tail", '{0} ~ "-" ~ <{1}>', _CLOSING),
    _template("left", "extend", "word entity", "<{0} {entity}>"),
    _template("left-by-two", "extend", "word word entity", "<{0} {1} {entity}>"),
    _template("left-by-three", "extend", "word word word entity", "<{0} {1} {2} {entity}>"),
    _template("right", "extend", "entity word", "<{entity} {1}>"),
    _template("right-by-two", "extend", "entity word word", "<{entity} {1} {2}>"),
    _template("pair", "extend", "entity entity", "<{entity} {entity}>"),
    _template("across", "extend", "entity word entity", "<{entity} {1} {entity}>"),
    _template("over-hyphen-left", "extend", "head entity", '<{0} ~ "-" ~ {entity}>'),
    _template("over-hyphen-right", "extend", "entity tail", '<{entity} ~ "-" ~ {1}>'),
    _template("in-context", "relabel", "entity", "<{entity}>"),
    _template("word", "relabel", "alone", "<{entity} & {0}>"),
    _template("by-first-word", "relabel", "first", "<{inside} & {0} {inside}+>"),
    _template("by-last-word", "relabel", "last", "<{inside}+ {inside} & {0}>"),
    _template("in-context", "veto", "entity", "<{entity}>"),
    _template("word", "veto", "alone", "<{entity} & {0}>"),
    _template("before-hyphen", "veto", "entity tail", '<{entity}> ~ "-" ~ {1}', _OPENING),
    _template("after-hyphen", "veto", "head entity", '{0} ~ "-" ~ <{entity}>', _CLOSING),
    _template("first-word", "trim", "first", "Not({inside}) {inside} & {0} <{inside}+>"),
    _template("last-word", "trim", "last", "<{inside}+> {inside} & {0} Not({inside})"),
    *(_template("name", action, "name", "<{names}>") for action in ("add", "relabel", "extend", "trim")),
)
LEFT, RIGHT = ("far_left", "left"), ("right", "far_right")


@dataclass(frozen=True)
class Sites:
    """Each row is one edit: it claims the tokens from `low` up to `high`, and leaves `spans` there unless it is a veto.

    `gain` is what it would add to the tagging's worth, and `slots` has the stretches that a rule may test.
    """

    template: Template
    source: int
    label: int
    spans: Spans
    low: Array
    high: Array
    gain: Array
    slots: Mapping[str, Array]


def all_sites(tagging: Tagging, actions: Collection[str], names: Spans | None) -> Iterator[Sites]:
    """Yield the sites of each template and pair of labels, unless too few of their edits would gain."""
    targets = tagging.judge.targets
    sources = np.unique(tagging.entities.label).tolist()
    for template in (one for one in TEMPLATES if one.action in actions):
        if template.pieces == ("name",):
            for label in targets if names else ():
                assert names is not None
                own = names[names.label == label]
                yield from _judged(tagging, template, ANY_LABEL, [label], (own.start, own.end), own, {})
            continue
        for source in sources if template.has_source else [ANY_LABEL]:
            labels = [source] if template.action in ("veto", "trim") else targets
            labels = [label for label in labels if label != source or template.action != "relabel"]
            bounds, slots = _matches(tagging, template, source)
            start, end = _kept(tagging, template, bounds, slots)
            spans = Spans(start, end, start)
            yield from _judged(tagging, template, source, labels, (bounds[0], bounds[-1]), spans, slots)


def _matches(tagging: Tagging, template: Template, source: int) -> tuple[list[Array], dict[str, Array]]:
    """Return the places between the pieces of each match, and the stretches in its slots."""
    sample = tagging.judge.sample
    own = tagging.entities[tagging.entities.label == source]
    entity_end = np.zeros(sample.size + 1, dtype=np.int64)
    entity_end[own.start] = own.end
    if template.pieces[0] == "head":
        bounds = [sample.stretch_start[sample.heads]]
    elif template.has_source:
        bounds = [own.start]
        for _ in range(template.pieces.index("entity") if "entity" in template.pieces else 0):
            words = sample.before(bounds[0])
            bounds = [sample.stretch_start[words[words > 0]]]
    else:
        bounds = [sample.stretch_start[sample.words]]
    slots: dict[str, Array] = {}
    for number, piece in enumerate(template.pieces):
        place = bounds[-1]
        follows_head = template.pieces[:number][-1:] == ("head",)
        if piece in ("word", "head", "tail"):
            by_place = sample.tail_after if piece == "tail" else sample.word_from
            stretch = sample.heads if piece == "head" else by_place[place]
            end = sample.stretch_end[stretch]
        else:
            end = entity_end[np.minimum(place + follows_head, sample.size)]
            stretch = sample.word_to[end] if piece == "last" else sample.word_from[place]
            is_word = sample.stretch_end[sample.word_from[place]] == end
            if piece != "entity":
                end = np.where(is_word == (piece == "alone"), end, 0)
        if piece != "entity":
            slots[str(number)] = stretch
        fits = end > 0
        if number and piece != "tail" and not follows_head:
            fits &= sample.is_edge[place]
        bounds, slots = [one[fits] for one in (*bounds, end)], {name: one[fits] for name, one in slots.items()}
    fits = sample.is_edge[bounds[0]] & sample.is_edge[bounds[-1]]
    return [one[fits] for one in bounds], {name: one[fits] for name, one in slots.items()}


def _kept(tagging: Tagging, template: Template, bounds: list[Array], slots: dict[str, Array]) -> tuple[Array, Array]:
    sample = tagging.judge.sample
    if template.action == "trim" and template.pieces == ("first",):
        return sample.stretch_end[slots["0"]], bounds[-1]
    if template.action == "trim":
        return bounds[0], sample.stretch_start[slots["0"]]
    if template.kept == _CLOSING:
        return bounds[1] + 1, bounds[2]
    return bounds[0], bounds[1 if template.kept == _OPENING else -1]


def _judged(
    tagging: Tagging,
    template: Template,
    source: int,
    labels: list[int],
    match: tuple[Array, Array],
    spans: Spans,
    slots: dict[str, Array],
) -> Iterator[Sites]:
    sample = tagging.judge.sample
    first, last = match
    rows = np.flatnonzero(
        _admitted(tagging, template.action, spans)
        & sample.is_edge[first]
        & sample.is_edge[last]
        & (sample.sentence[first] == sample.sentence[last - 1])
    )
    first, last, spans = first[rows], last[rows], spans[rows]
    slots = {name: stretches[rows] for name, stretches in slots.items()}
    if "Not(" not in template.pattern:
        left, right = sample.before(first), sample.after(last)
        far_left = np.where(left, sample.before(sample.stretch_start[left]), 0)
        far_right = np.where(right, sample.after(sample.stretch_end[right]), 0)
        slots |= dict(zip((*LEFT, *RIGHT), (far_left, left, right, far_right), strict=True))
    claimed = tagging.entities[tagging.holder[spans.start]] if template.action == "trim" else spans
    replaced = tagging.worth_within(claimed.start, claimed.end)
    for label in labels:
        new = Spans(spans.start, spans.end, np.full(len(spans), label))
        if template.action == "veto":
            gain = np.where(replaced > 0, -_VETO_RISK * replaced, -replaced)
        else:
            # Trading mistakes for a smaller mistake earns nothing.
            worth = tagging.judge.worth(new)
            gain = np.where(worth > 0, worth - replaced, np.minimum(0, worth - replaced))
        gain = _without_echoes(sample, new, gain)
        keep = np.arange(len(new))
        if label in tagging.closed and template.action != "veto":
            closed = np.concatenate([[0], tagging.closed[label].cumsum()])
            keep = keep[closed[new.end] == closed[new.start]]
        if (gain[keep] > 0).sum() >= _FEWEST_GAINS:
            own = {name: stretches[keep] for name, stretches in slots.items()} if len(keep) < len(new) else slots
            yield Sites(template, source, label, new[keep], claimed.start[keep], claimed.end[keep], gain[keep], own)


def _without_echoes(sample: Sample, spans: Spans, gain: Array) -> Array:
    """A name that a document repeats is less evidence than as many names: `n` mentions count as the root of `n`."""
    rows = np.flatnonzero(gain)
    key = sample.document[spans.start[rows]] * 2 + (gain[rows] > 0)
    for word in (sample.word_from[spans.start[rows]], sample.word_to[spans.end[rows]]):
        key = key * len(sample.types) + sample.type[word]
    _, name, mentions = np.unique(key, return_inverse=True, return_counts=True)
    gain = gain.copy()
    gain[rows] = np.sign(gain[rows]) * np.ceil(np.abs(gain[rows]) / np.sqrt(mentions[name]))
    return gain


def _admitted(tagging: Tagging, action: str, spans: Spans) -> Array:
    """As the engine decides whether a match fits its action."""
    start, end = spans.start, spans.end
    opened = tagging.count_before[end] - tagging.count_before[start]
    cuts = tagging.cuts[start] | tagging.cuts[end]
    is_within = (tagging.holder[start] >= 0) & (tagging.holder[start] == tagging.holder[end - 1])
    fits = {
        "add": (opened == 0) & ~cuts,
        "extend": (opened > 0) & ~cuts & ~is_within,
        "trim": is_within & cuts,
    }.get(action, is_within & ~cuts)
    return np.asarray(fits & (start < end))
