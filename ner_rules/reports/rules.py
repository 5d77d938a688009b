"""Lays out the hits and precision of each rule, gazetteer and entry."""

from collections.abc import Iterator, Sequence

from ner_rules.display.excerpts import place, shorten
from ner_rules.display.layout import Block, Bullets, Heading, More, Table, columns
from ner_rules.errors import counted
from ner_rules.tuning.by_rule import RuleReport, RuleScore


def rule_statistics(report: RuleReport, top: int, top_rules: int | None, on_gold: bool = True) -> Iterator[Block]:
    """Yield tables of the first `top` entries and the first `top_rules` rules, or every rule if that is None.

    Without `on_gold`, the tables have only the counts of hits.
    """
    active = [row for row in report.rules if row.status == "active" and (row.hits or row.f1_if_removed)]
    entries = [row for row in report.entries if row.status == "active"]
    if entries and top:
        yield Heading(f"Entries, {'harmful' if on_gold else 'commonest'} ones first")
        yield _rule_table("entry", entries[:top], on_gold)
        shadowed = [row.name for row in report.entries if row.status == "shadowed"]
        examples = f" (such as {', '.join(map(shorten, shadowed[:3]))})" if shadowed else ""
        yield (
            f"{counted(len(entries), 'entry has', 'entries have')} hits, {len(shadowed):,} occur but never "
            f"count{examples}, and {report.unused_entries:,} never occur."
        )
    yield Heading(f"Rules and lists, {'harmful' if on_gold else 'busiest'} ones first")
    yield _rule_table("rule or list", active[:top_rules], on_gold)
    if more := len(active) - len(active[:top_rules]):
        yield More(f"And {more:,} more")
    if shadowed_rules := [
        f"{row.name}, mostly by {row.shadowed_by}" for row in report.rules if row.status == "shadowed"
    ]:
        yield Bullets("Always shadowed", shadowed_rules)
    if dead := [row.name for row in report.rules if row.status == "dead"]:
        names = dead[:top_rules]
        if more := len(dead) - len(names):
            names.append(f"{more:,} more")
        yield f"Dead, as they never match here: {', '.join(names)}."


def _rule_table(title: str, rows: Sequence[RuleScore], on_gold: bool) -> Table:
    def cells(row: RuleScore) -> list[str]:
        if not on_gold:
            return []
        return [f"{row.precision:.3f}" if row.hits else "", f"{row.f1_if_removed:+.4f}"]

    score_titles = ["precision", "F1 if removed"] if on_gold else []
    heads = [*columns(title, "hits", *score_titles), *columns("at")]
    return Table(heads, [[shorten(row.name), f"{row.hits:,}", *cells(row), place(row.where, 2)] for row in rows])
