"""What the tuning tools say: explanations, concordances, rule statistics and diagnoses."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ner_rules.errors import counted
from ner_rules.evaluation.mistakes import Outcome
from ner_rules.formats.tables import context
from ner_rules.reports.errors import in_context, mention, shorten
from ner_rules.reports.layout import Block, Bullets, Column, Heading, Table, columns
from ner_rules.tuning.by_rule import RuleReport, RuleScore
from ner_rules.tuning.diagnose import Diagnosis, Suggestion
from ner_rules.tuning.explain import Explanation, Story
from ner_rules.tuning.search import Concordance, Match
from ner_rules.tuning.wording import marked

_MOST_TOKENS = 300


def explanation(result: Explanation) -> Iterator[Block]:
    more = f" … and {len(result.tokens) - _MOST_TOKENS:,} more" * (len(result.tokens) > _MOST_TOKENS)
    yield f"Tokens: {' · '.join(result.tokens[:_MOST_TOKENS])}{more}"
    if result.asked:
        yield story(result.asked)
        return
    yield from map(story, result.entities) if result.entities else ["No entities. To ask why not, add --span TEXT."]
    yield from (Bullets(f"Removed: {marked(one.span)}", one.reasons) for one in result.removed)


def story(one: Story) -> Bullets:
    span = one.span
    facts = [
        ("id", ", ".join(span.kb_ids) or None),
        ("name", span.kb_name),
        ("match", span.match),
        ("value", span.value),
        *span.captures.items(),
        *span.attributes.items(),
    ]
    details = [f"{name} = {value}" for name, value in facts if value is not None]
    title = f"{marked(span)} at {span.start}-{span.end}"
    return Bullets(
        title if span.rule else f"Why not {title}?", [*one.reasons, *([", ".join(details)] if details else [])]
    )


def concordance(result: Concordance, top: int) -> Iterator[Block]:
    matches = result.matches
    documents = len({id(match.document) for match in matches})
    summary: list[Block] = [f"{counted(len(matches), 'match', 'matches')} in {counted(documents, 'document')}."]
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
    # The misses that it would recover are what the reader came for.
    shown = sorted(matches, key=lambda match: not match.is_missed)[:top]
    if shown:
        heads = [Column("before"), *columns("match", "after", *["gold"] * result.on_gold, "at", text=4)]
        yield Table(heads, [_line(match, result.on_gold) for match in shown])
    if len(matches) > top:
        yield f"And {len(matches) - top:,} more; --top N shows more."


def _verdict(match: Match) -> str:
    if match.gold:
        return f"{match.gold}, {'recovered' if match.is_missed else 'found already'}"
    return "other bounds" if match.overlaps_gold else "not in gold"


def _line(match: Match, on_gold: bool) -> list[str]:
    left, right = context(match.document.text, match.span.start, match.span.end, 26)
    where = Outcome("", match.document, None, match.span).where.rpartition("/")[2]
    return [left.strip(), shorten(match.span.text), right.strip(), *[_verdict(match)] * on_gold, where]


def concordance_rows(result: Concordance) -> Iterator[Sequence[object]]:
    yield "id", "start", "end", "left", "text", "right", *["gold"] * result.on_gold
    for match in result.matches:
        span, (left, right) = match.span, context(match.document.text, match.span.start, match.span.end)
        yield match.document.id, span.start, span.end, left, span.text, right, *[_verdict(match)] * result.on_gold


def rule_statistics(report: RuleReport, top: int, on_gold: bool = True) -> Iterator[Block]:
    active = [row for row in report.rules if row.status == "active" and (row.hits or row.f1_if_removed)]
    entries = [row for row in report.entries if row.status == "active"]
    if entries and top:
        yield Heading(f"Entries, {'harmful' if on_gold else 'commonest'} ones first")
        yield _rule_table("entry", entries[:top], on_gold)
        shadowed = [row.name for row in report.entries if row.status == "shadowed"]
        examples = f" (such as {', '.join(map(shorten, shadowed[:3]))})" * bool(shadowed)
        yield (
            f"{counted(len(entries), 'entry has', 'entries have')} hits, {len(shadowed):,} occur but never "
            f"count{examples}, and {report.unused_entries:,} never occur."
        )
    yield Heading(f"Rules and lists, {'harmful' if on_gold else 'busiest'} ones first")
    yield _rule_table("rule or list", active, on_gold)
    if shadowed_rules := [
        f"{row.name}, mostly by {row.shadowed_by}" for row in report.rules if row.status == "shadowed"
    ]:
        yield Bullets("Always shadowed", shadowed_rules)
    if dead := [row.name for row in report.rules if row.status == "dead"]:
        yield f"Dead, as they never match here: {', '.join(dead)}."


def _rule_table(title: str, rows: Sequence[RuleScore], on_gold: bool) -> Table:
    def cells(row: RuleScore) -> list[str]:
        return [f"{row.precision:.3f}" if row.hits else "", f"{row.f1_if_removed:+.4f}"] * on_gold

    heads = [*columns(title, "hits", *["precision", "F1 if removed"] * on_gold), *columns("at")]
    return Table(heads, [[shorten(row.name), f"{row.hits:,}", *cells(row), _brief(row.where)] for row in rows])


def _brief(where: str) -> str:
    return "/".join(where.split("/")[-2:])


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
