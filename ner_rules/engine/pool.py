"""Keeps the cascades of a compiled pack, with their caches, between runs."""

from ner_rules.document import Span
from ner_rules.engine.cascade import Cascade
from ner_rules.engine.compile.program import Program
from ner_rules.engine.long_texts import tagged_pieces
from ner_rules.engine.pos_tagger import Tagger
from ner_rules.formats.pieces import LONG

MAX_CACHE_BYTES = 64 << 20  # past this the caches are dropped, so that an endless stream does not grow
_MEASURED_EVERY = 20_000  # characters


class Pool:
    """Lends each run a separate cascade, so that threads can share a compiled pack."""

    def __init__(self, program: Program, overlaps: str, tagger: Tagger | None) -> None:
        self.arguments = (program, overlaps, tagger)
        self.has_steps = bool(program.pack.steps)
        self.idle: list[Cascade] = []

    def run(self, text: str) -> list[Span]:
        cascade = self.take()
        if self.needs_pieces(text):
            spans = [span for _ in tagged_pieces(cascade, self.arguments[0], text) for span in cascade.result()]
        else:
            spans = cascade.run(text)
        # The cascade is given back only after a whole run, so an interrupt cannot leave it half updated.
        self.give_back(cascade)
        return spans

    def needs_pieces(self, text: str) -> bool:
        """Must the text be tagged in pieces? Only so do document steps give the same as when it is streamed."""
        return self.has_steps and len(text) > LONG

    def take(self) -> Cascade:
        """Return an idle cascade, or a new cascade if all are in use."""
        try:
            return self.idle.pop()
        except IndexError:
            return Cascade(*self.arguments)

    def give_back(self, cascade: Cascade) -> None:
        """Keep a cascade for the next run, unless its caches have grown too large."""
        if cascade.unmeasured > _MEASURED_EVERY:
            cascade.unmeasured = 0
            if cascade.size() > MAX_CACHE_BYTES:
                return
        self.idle.append(cascade)
