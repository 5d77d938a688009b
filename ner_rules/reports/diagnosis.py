"""Lays out the causes of false negatives, and the suggested changes that would gain most."""

from collections import Counter
from collections.abc import Iterator

from ner_rules.display.excerpts import in_context
from ner_rules.display.layout import Block, Bullets, Column, Heading, Table, columns
from ner_rules.errors import counted
from ner_rules.evaluation.display.errors import mention
from ner_rules.tuning.suggest.diagnose import Diagnosis, Suggestion


def causes(result: Diagnosis) -> Iterator[Block]:
    """Yield a table of the recall lost to each cause, with the cause's commonest false negative."""
    yield Heading("Where the recall went")
    rows = []
    for cause, cost in result.causes.items():
        members = [miss for miss in result.misses if miss.cause == cause]
        commonest = [text for text, _ in Counter(miss.span.text for miss in members).most_common(1)]
        miss = next((miss for miss in members if miss.span.text in commonest), None)
        example = miss and [
            mention(miss.span),
            miss.detail or in_context(miss.document.text, miss.span.start, miss.span.end),
        ]
        rows.append([cause, f"{len(members):,}", f"{cost:.3f}", *(example or ["", ""])])
    heads = [
        *columns("cause", "misses", "recall lost"),
        *columns("commonest"),
        Column("", is_text=True, is_detail=True),
    ]
    yield Table(heads, rows)


def support(suggestion: Suggestion) -> str:
    """Return the evidence for a suggestion: the mentions that it fixes and breaks, and in how many documents."""
    caution = "; only memorises one mention" if suggestion.memorises else ""
    held_out = (
        f"gains {suggestion.gain:+.4f} here; cross-validated, it " if suggestion.held_out_gain is not None else ""
    )
    return (
        f"{held_out}fixes {suggestion.fixed:,} and breaks {suggestion.broken:,}; "
        f"rests on {counted(suggestion.documents, 'document')}{caution}"
    )


def method(result: Diagnosis) -> str:
    """Return a sentence on how the gains were measured."""
    if not result.suggestions:
        return "None of the changes tried gains anything."
    if result.suggestions[0].held_out_gain is None:
        return "Each gain in exact F1 was measured by running that change alone. Check it on other gold."
    return (
        "The lists were cut from this gold, so they hardly miss on it. Each gain in exact F1 is therefore "
        "cross-validated: the change was run alone, on each fifth of the gold without the entries that only that "
        "fifth gave."
    )


def diagnosis(result: Diagnosis, top: int) -> Iterator[Block]:
    """Yield the causes of false negatives, and the best `top` suggestions."""
    yield from causes(result)
    yield Heading("Suggestions")
    yield method(result)
    for rank, suggestion in enumerate(result.suggestions[:top], 1):
        title = f"{rank}. {suggestion.held_out_gain or suggestion.gain:+.4f}  {suggestion.title}"
        yield Bullets(title, [support(suggestion), directions(suggestion)], code=suggestion.line)


def directions(suggestion: Suggestion) -> str:
    """Say where the suggestion's line is to be written or deleted."""
    return f"{'delete' if suggestion.kind == 'drop' else 'write'} {suggestion.where}:"
