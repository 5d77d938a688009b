"""Where the recall went, and the changes that would gain most."""

from collections import Counter
from collections.abc import Iterator

from ner_rules.display.excerpts import in_context
from ner_rules.display.layout import Block, Bullets, Column, Heading, Table, columns
from ner_rules.errors import counted
from ner_rules.evaluation.display.errors import mention
from ner_rules.tuning.suggest.diagnose import Diagnosis, Suggestion


def causes(result: Diagnosis) -> Iterator[Block]:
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
    caution = "; only memorises one mention" * suggestion.memorises
    held_out = f"gains {suggestion.gain:+.4f} here; held out, it " * (suggestion.held_out_gain is not None)
    return (
        f"{held_out}fixes {suggestion.fixed:,} and breaks {suggestion.broken:,}; "
        f"rests on {counted(suggestion.documents, 'document')}{caution}"
    )


def method(result: Diagnosis) -> str:
    if not result.suggestions:
        return "None of the changes tried gains anything."
    if result.suggestions[0].held_out_gain is None:
        return "Each gain in exact F1 was measured by running that change alone. Check it on other gold."
    return (
        "The lists were cut from this gold, so they hardly miss on it. Each gain in exact F1 is therefore held out: "
        "the change was run alone, on each fifth of the gold without the entries that only that fifth gave."
    )


def diagnosis(result: Diagnosis, top: int) -> Iterator[Block]:
    yield from causes(result)
    yield Heading("Suggestions")
    yield method(result)
    for rank, one in enumerate(result.suggestions[:top], 1):
        title = f"{rank}. {one.held_out_gain or one.gain:+.4f}  {one.title}"
        yield Bullets(title, [support(one), directions(one)], code=one.line)


def directions(suggestion: Suggestion) -> str:
    return f"{'delete' if suggestion.kind == 'drop' else 'write'} {suggestion.where}:"
