"""The `forward`, `backward`, `both`, `end` and `pseudo` cues: "Negation and other context" in docs/dictionaries.md."""

from .steps import names_for

SCOPE = 40  # tokens


def set_attributes(step, text, hits, entities):
    cues = _cues(step, text, hits, entities)
    meanings = [(cue, *step.meanings[row]) for cue in cues for row in cue.rows]
    for cue, attribute, kind in meanings:
        stops = {
            token
            for other, stopped, other_kind in meanings
            if other_kind == "end" and stopped in (attribute, "all")
            for token in range(other.start, other.end)
        }
        scope = set()
        if kind in ("forward", "both"):
            scope.update(_ahead(text, cue, stops))
        if kind in ("backward", "both"):
            scope.update(_behind(text, cue, stops, entities))
        for name in names_for(step, entities):
            if name.tokens & scope:
                entities.fired[f"context: {kind}"] += 1
                entities.update(name, attributes=name.attributes | {attribute: True})


def _cues(step, text, hits, entities):
    """Of cues that overlap, keep the cue that ends last, and then the longest."""
    cues = []
    for hit in sorted(hits.anywhere(step.cues), key=lambda hit: (-hit.end, hit.start)):
        # Undocumented: a cue is whole words in one line and cell, and does not start in an entity.
        is_parted = set(range(hit.start + 1, hit.end)) & (text.line_ends | text.columns)
        is_cue = {hit.start, hit.end} <= text.edges and not is_parted and not entities.at(hit.start)
        if is_cue and all(hit.end <= later.start for later in cues):
            cues.append(hit)
    return cues


def _ahead(text, cue, stops):
    """Yield the tokens of a forward scope. Undocumented: a dash, or the end of the cue's brackets, stops it."""
    depth = 0
    for token in range(cue.end, min(cue.end + SCOPE, text.count)):
        depth += {"(": 1, ")": -1}.get(text.tokens[token], 0)
        is_dash = text.tokens[token] in "-–—" and not text.touching(token) and not text.touching(token + 1)
        if token in stops | text.sentence_edges | text.columns or depth < 0 or (is_dash and token > cue.end):
            return
        yield token


def _behind(text, cue, stops, entities):
    """Yield the tokens of a backward scope, from the cue back.

    Undocumented: a cue that opens a cell reaches into the cell before. Once the scope has an entity, it passes a comma
    only within a list such as `a, b and c`.
    """
    has_entity = in_list = False
    for token in reversed(range(max(0, cue.start - SCOPE), cue.start)):
        is_parted = token + 1 in text.sentence_edges or (token + 1 in text.columns and token + 1 != cue.start)
        is_comma = text.tokens[token] == "," and not entities.at(token)
        if is_parted or token in stops or (is_comma and has_entity and not in_list):
            return
        yield token
        has_entity = has_entity or entities.at(token) is not None
        in_list = in_list or text.tokens[token].lower() in ("and", "or", "nor", "&")
