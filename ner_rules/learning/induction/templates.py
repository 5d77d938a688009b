"""The rule templates, and their sites: every position in the text at which a rule of a template could act."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from ner_rules.learning.induction.gold_arrays import GoldArrays, Spans
from ner_rules.learning.induction.tagging import Tagging
from ner_rules.structures.numpy_columns import Array

ANY_LABEL = -1
_VETO_RISK = 2  # weighs a veto's harm. Gold omits names far more often than it invents them, which a veto would learn
_FEWEST_GAINS = 3  # sites that must gain for a template to be searched


@dataclass(frozen=True)
class Template:
    """The shape of a rule, with slots for the conditions that the search fills in.

    Attributes:
        pieces: what a match is made of. A piece is a `word`; an `entity` of the source label; such an entity that is a
            single word (`alone`), or whose `first` or `last` word is tested; a `name` from the gazetteers; or the
            `head` or `tail` of a hyphenated word. Piece `n` fills slot `n`.
        pattern: the rule's pattern, as a format string that takes the tests of each slot.
        kept: the pieces that make the new span, if not all of them do.
    """

    name: str
    action: str
    pieces: tuple[str, ...]
    pattern: str
    kept: slice | None = None

    @property
    def has_source(self) -> bool:
        """Whether the rule starts from an existing entity."""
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
    """Every edit that a template could make for a pair of labels, as arrays with a row for each edit.

    Attributes:
        source: the label of the entities that are edited, or `ANY_LABEL`.
        label: the label of the result.
        spans: the entity that the edit leaves, unless it is a veto.
        low, high: the range of tokens that the edit claims.
        gain: what the edit would add to the tagging's worth.
        slots: by slot, the stretch that a rule may test.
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
    for template in TEMPLATES:
        if template.action not in actions:
            continue
        if template.pieces == ("name",):
            if names:
                for label in targets:
                    hits = names[names.label == label]
                    yield from _scored_sites(tagging, template, ANY_LABEL, [label], (hits.start, hits.end), hits, {})
            continue
        template_sources = sources if template.has_source else [ANY_LABEL]
        for source in template_sources:
            labels = [source] if template.action in ("veto", "trim") else targets
            labels = [label for label in labels if label != source or template.action != "relabel"]
            bounds, slots = _matches(tagging, template, source)
            start, end = _kept(tagging, template, bounds, slots)
            spans = Spans(start, end, start)
            yield from _scored_sites(tagging, template, source, labels, (bounds[0], bounds[-1]), spans, slots)


def _matches(tagging: Tagging, template: Template, source: int) -> tuple[list[Array], dict[str, Array]]:
    """Return the places between the pieces of each match, and the stretches in its slots."""
    sample = tagging.judge.sample
    entities = tagging.entities[tagging.entities.label == source]
    entity_end = np.zeros(sample.size + 1, dtype=np.int64)
    entity_end[entities.start] = entities.end
    if template.pieces[0] == "head":
        bounds = [sample.stretch_start[sample.heads]]
    elif template.has_source:
        bounds = [entities.start]
        words_before = template.pieces.index("entity") if "entity" in template.pieces else 0
        for _ in range(words_before):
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
        bounds = [places[fits] for places in (*bounds, end)]
        slots = {name: stretches[fits] for name, stretches in slots.items()}
    fits = sample.is_edge[bounds[0]] & sample.is_edge[bounds[-1]]
    return [places[fits] for places in bounds], {name: stretches[fits] for name, stretches in slots.items()}


def _kept(tagging: Tagging, template: Template, bounds: list[Array], slots: dict[str, Array]) -> tuple[Array, Array]:
    """Return the start and end of the entity that each match leaves."""
    sample = tagging.judge.sample
    if template.action == "trim" and template.pieces == ("first",):
        return sample.stretch_end[slots["0"]], bounds[-1]
    if template.action == "trim":
        return bounds[0], sample.stretch_start[slots["0"]]
    if template.kept == _CLOSING:
        return bounds[1] + 1, bounds[2]
    return bounds[0], bounds[1 if template.kept == _OPENING else -1]


def _scored_sites(
    tagging: Tagging,
    template: Template,
    source: int,
    labels: list[int],
    match: tuple[Array, Array],
    spans: Spans,
    slots: dict[str, Array],
) -> Iterator[Sites]:
    """Yield the sites for each label: the matches that the engine would accept, with their context and gain."""
    sample = tagging.judge.sample
    first, last = match
    rows = np.flatnonzero(
        _fits_action(tagging, template.action, spans)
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
    claimed = tagging.entities[tagging.span_at[spans.start]] if template.action == "trim" else spans
    replaced = tagging.worth_within(claimed.start, claimed.end)
    for label in labels:
        new = Spans(spans.start, spans.end, np.full(len(spans), label))
        if template.action == "veto":
            gain = np.where(replaced > 0, -_VETO_RISK * replaced, -replaced)
        else:
            # Trading mistakes for a smaller mistake earns nothing.
            worth = tagging.judge.worth(new)
            gain = np.where(worth > 0, worth - replaced, np.minimum(0, worth - replaced))
        gain = _discount_repeats(sample, new, gain)
        keep = np.arange(len(new))
        if label in tagging.closed and template.action != "veto":
            closed = np.concatenate([[0], tagging.closed[label].cumsum()])
            keep = keep[closed[new.end] == closed[new.start]]
        if (gain[keep] > 0).sum() >= _FEWEST_GAINS:
            kept_slots = {name: stretches[keep] for name, stretches in slots.items()} if len(keep) < len(new) else slots
            yield Sites(
                template, source, label, new[keep], claimed.start[keep], claimed.end[keep], gain[keep], kept_slots
            )


def _discount_repeats(sample: GoldArrays, spans: Spans, gain: Array) -> Array:
    """Discount the gains of a name that a document repeats: `n` mentions count as the square root of `n`.

    Repeats of a name are weaker evidence than as many different names.
    """
    rows = np.flatnonzero(gain)
    key = sample.document[spans.start[rows]] * 2 + (gain[rows] > 0)
    for word in (sample.word_from[spans.start[rows]], sample.word_to[spans.end[rows]]):
        key = key * len(sample.types) + sample.type[word]
    _, name, mentions = np.unique(key, return_inverse=True, return_counts=True)
    gain = gain.copy()
    gain[rows] = np.sign(gain[rows]) * np.ceil(np.abs(gain[rows]) / np.sqrt(mentions[name]))
    return gain


def _fits_action(tagging: Tagging, action: str, spans: Spans) -> Array:
    """Return whether each span suits the action, as the engine decides it."""
    start, end = spans.start, spans.end
    opened = tagging.count_before[end] - tagging.count_before[start]
    cuts = tagging.cuts[start] | tagging.cuts[end]
    is_within = (tagging.span_at[start] >= 0) & (tagging.span_at[start] == tagging.span_at[end - 1])
    fits = {
        "add": (opened == 0) & ~cuts,
        "extend": (opened > 0) & ~cuts & ~is_within,
        "trim": is_within & cuts,
    }.get(action, is_within & ~cuts)
    return np.asarray(fits & (start < end))
