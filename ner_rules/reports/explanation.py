"""Why a text's entities are what they are."""

from collections.abc import Iterator

from ner_rules.display.layout import Block, Bullets
from ner_rules.tuning.explain.explanation import Explanation, Story
from ner_rules.tuning.explain.wording import marked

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
