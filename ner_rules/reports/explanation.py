"""Lays out the explanation of a text's entities."""

from collections.abc import Iterator

from ner_rules.display.layout import Block, Bullets
from ner_rules.tuning.explain.explanation import Explanation, Story
from ner_rules.tuning.explain.wording import marked

_MOST_TOKENS = 300


def explanation(result: Explanation) -> Iterator[Block]:
    """Yield the tokens, and then the story of the span that was asked about, or else of every entity."""
    left_out = len(result.tokens) - _MOST_TOKENS
    more = f" … and {left_out:,} more" if left_out > 0 else ""
    yield f"Tokens: {' · '.join(result.tokens[:_MOST_TOKENS])}{more}"
    if result.asked:
        yield story(result.asked)
        return
    if not result.entities:
        yield "No entities. To ask why not, add --span TEXT."
    yield from map(story, result.entities)
    yield from (Bullets(f"Removed: {marked(removed.span)}", removed.reasons) for removed in result.removed)


def story(explained: Story) -> Bullets:
    """Return a span's reasons as bullets, followed by its id, value, captures and attributes."""
    span = explained.span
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
        title if span.rule else f"Why not {title}?", [*explained.reasons, *([", ".join(details)] if details else [])]
    )
