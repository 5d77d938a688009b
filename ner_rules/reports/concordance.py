"""The matches of a pattern, in context."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ner_rules.display.excerpts import context, place, shorten
from ner_rules.display.layout import Block, Column, More, Table, columns
from ner_rules.errors import counted
from ner_rules.evaluation.display.scores import left_out
from ner_rules.evaluation.mistakes import Outcome
from ner_rules.tuning.search import Concordance, Match


def concordance(result: Concordance, top: int) -> Iterator[Block]:
    """Yield the number of matches, their precision by gold label, and the first `top` matches in context."""
    matches = result.matches
    documents = len({id(match.document) for match in matches})
    summary: list[Block] = [f"{counted(len(matches), 'match', 'matches')} in {counted(documents, 'document')}."]
    if result.held_out:
        summary.append(f"Not searched: {counted(result.held_out, 'held-out document')}")
    if result.labels_left_out:
        summary.append(left_out(result.labels_left_out))
    if result.on_gold and matches:
        recovered = result.recovered
        rows = [
            [label, f"{round(share * len(matches)):,}", f"{share:.3f}", f"{recovered[label]:,}"]
            for label, share in result.precision.items()
        ]
        others = Counter(_verdict(match) for match in matches if not match.gold)
        totals = [[f"({name})", f"{count:,}", "", ""] for name, count in others.most_common()]
        summary.append(Table(columns("gold label", "matches", "precision", "misses recovered"), rows, totals))
    yield from summary
    # The false negatives that the pattern would recover matter most, so they come first.
    shown = sorted(matches, key=lambda match: not match.is_missed)[:top]
    if shown:
        gold = ["gold"] if result.on_gold else []
        heads = [Column("before"), *columns("match", "after", *gold, "at", text=4)]
        yield Table(heads, [_line(match, result.on_gold) for match in shown])
    if len(matches) > top:
        yield More(f"And {len(matches) - top:,} more")


def _verdict(match: Match) -> str:
    """Say how a match relates to the gold."""
    if match.gold:
        return f"{match.gold}, {'recovered' if match.is_missed else 'found already'}"
    return "other bounds" if match.overlaps_gold else "not in gold"


def _where(match: Match) -> str:
    return Outcome("", match.document, None, match.span).where


def _line(match: Match, on_gold: bool) -> list[str]:
    left, right = context(match.document.text, match.span.start, match.span.end, 26)
    where = place(_where(match))
    verdict = [_verdict(match)] if on_gold else []
    return [left.strip(), shorten(match.span.text), right.strip(), *verdict, where]


def concordance_rows(result: Concordance) -> Iterator[Sequence[object]]:
    """Yield a header and a row for each match, for a spreadsheet."""
    gold = ["gold"] if result.on_gold else []
    yield "id", "start", "end", "left", "text", "right", *gold, "where"
    for match in result.matches:
        span, (left, right) = match.span, context(match.document.text, match.span.start, match.span.end)
        verdict = [_verdict(match)] if result.on_gold else []
        yield match.document.id, span.start, span.end, left, span.text, right, *verdict, _where(match)
