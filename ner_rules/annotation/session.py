"""The passages that a user labels or corrects, with their spans as they stand. Every change is saved at once."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import xxhash

from ner_rules.annotation import gold_edits
from ner_rules.annotation.gold_edits import Triple, triples
from ner_rules.annotation.hints import Extent, Hint, PackHints, beside, is_edge, repeats, tokens_of
from ner_rules.annotation.passages import Sample, draw
from ner_rules.annotation.progress import Progress
from ner_rules.document import Corpus, Document, labels_in
from ner_rules.errors import Error
from ner_rules.evaluation import samples
from ner_rules.evaluation.settings import Settings
from ner_rules.files.paths import read_bytes
from ner_rules.formats.read_corpus import read_corpus
from ner_rules.formats.read_stream import Inputs, input_files
from ner_rules.formats.source import Reading, Skip
from ner_rules.formats.writing import check_output
from ner_rules.text.folding import one_line

HELD_OUT_EVERY = 3  # of the random passages
_COUNTED = 20  # passages, whose entities decide the order of the labels
_COMPARED = 30  # passages, of which the most informative is picked


@dataclass(frozen=True)
class Task:
    """A sample to label, and the JSONL file that its finished passages go to."""

    sample: Sample
    output: Path

    @classmethod
    def drawn(
        cls, paths: Sequence[Path], reading: Reading, skip: Skip, output: Path, size: int, seed: int, is_blind: bool
    ) -> "Task":
        """Draw a sample from files and folders of text. With `is_blind`, blind mode is switched on."""
        if output.suffix.lower() != ".jsonl":
            raise Error("the gold is written as JSONL; end the name in .jsonl", output)
        check_output(output, paths)
        files = [file for file in input_files(paths) if file.resolve() != output.resolve()]
        finished = {document.text for document in _finished(output)}
        task = cls(draw(Inputs(files, reading, skip), size, seed, finished), output)
        if not task.sample.passages:
            raise Error(f"there is no text in {', '.join(map(str, paths))}")
        progress = Progress.read(output)
        progress.is_blind |= is_blind
        progress.write(output)  # now, so that a folder that cannot be written to is found before any work is done
        return task

    def gold(self) -> Corpus:
        return _finished(self.output)


def _finished(output: Path) -> Corpus:
    """Return the finished passages, of which there may be none yet."""
    if not output.exists() or not read_bytes(output).strip():
        return Corpus(name=str(output))
    return read_corpus(output, Reading("jsonl"))


@dataclass(frozen=True)
class Passage:
    """A text to label. `key` identifies it across runs. A finished passage is a document of the gold."""

    key: str
    document: Document
    is_finished: bool

    def tokens(self) -> list[Extent]:
        """Return the units that its spans are made of: the gold's own tokens if it has any."""
        given = self.document.tokenization
        return given.offsets() if given else tokens_of(self.document.text)


def key_of(text: str) -> str:
    return xxhash.xxh3_64_hexdigest(text.encode(errors="surrogatepass"))


class Session:
    """The gold as it now stands, and with a `task` the passages that are still to be labelled.

    It is made anew for each request, so that it sees what another tab, another process or an editor has saved.
    """

    def __init__(self, gold: Corpus, reading: Reading, task: Task | None, pack: PackHints, settings: Settings) -> None:
        self.gold, self.reading, self.task, self.pack, self.settings = gold, reading, task, pack, settings
        self.progress = Progress.read(task.output) if task else Progress()
        drawn = [*task.sample.passages, *self._picked(task)] if task else []
        self.passages = {key_of(document.text): Passage(key_of(document.text), document, False) for document in drawn}
        seen: Counter[str] = Counter()
        for document in gold:
            key = key_of(document.text) + (f"-{seen[document.text]}" if seen[document.text] else "")
            seen[document.text] += 1
            self.passages[key] = Passage(key, document, True)

    def _picked(self, task: Task) -> Iterator[Document]:
        by_key = {key_of(document.text): document for document in task.sample.reserve} if self.progress.picked else {}
        return (by_key[key] for key in self.progress.picked if key in by_key)

    def passage(self, key: str) -> Passage:
        if key not in self.passages:
            raise Error("that passage is no longer in the gold; its text may have been edited")
        return self.passages[key]

    def next_unfinished(self, key: str) -> str | None:
        """Return the first unfinished passage after this one, going round to the start. "" stands before the first."""
        keys = list(self.passages)
        after = keys.index(key) + 1 if key in self.passages else 0
        return next((other for other in keys[after:] + keys[:after] if not self.passages[other].is_finished), None)

    def labels(self) -> list[str]:
        """Return the labels to offer, in an order that stays as work goes on."""
        first = self.task.sample.passages[:_COUNTED] if self.task else []
        counts = Counter(label for document in first for _, _, label in self.predicted(document.text))
        # The commonest come first, since only nine have a key.
        of_pack = sorted(
            filter(None, map(self.settings.relabel, self.pack.extractor.labels)), key=lambda label: -counts[label]
        )
        in_gold = labels_in(self.gold)
        known = [*self.progress.labels, *of_pack, *in_gold] if self.task else [*in_gold, *of_pack]
        return list(dict.fromkeys([*(self.settings.labels or ()), *known]))

    def note_shown(self, passage: Passage) -> None:
        """Remember that a passage is on the page: the place, the labels' keys, and whether it was pre-filled."""
        progress, before = self.progress, asdict(self.progress)
        progress.place, progress.labels = passage.key, self.labels()
        if not (passage.is_finished or progress.is_blind or passage.key in progress.prefilled):
            progress.prefilled.append(passage.key)
        if asdict(progress) != before:
            self.store()

    def predicted(self, text: str) -> list[Triple]:
        context = self.task.sample.contexts.get(text) if self.task else None
        return triples(self.settings.relabelled(self.pack.entities(text, context)))

    def spans(self, passage: Passage) -> list[Triple]:
        """Return the spans of the gold, else those of the user's draft, else those to pre-fill."""
        if passage.is_finished:
            return triples(passage.document.spans)
        if passage.key in self.progress.drafts:
            return [(start, end, label) for start, end, label in self.progress.drafts[passage.key]]
        spans = [] if self.progress.is_blind else self.predicted(passage.document.text)
        return applied(passage, spans, self.progress.throughout)

    def hints(self, passage: Passage, spans: Sequence[Triple]) -> list[Hint]:
        """Return the likely misses beside some spans. In blind mode the pack has no say."""
        text, tokens = passage.document.text, passage.tokens()
        names = {one_line(span.text): span.label for document in self.gold for span in document.spans}
        names |= {one_line(text[start:end]): label for start, end, label in spans}
        hints = list(repeats(text, tokens, names))
        if not self.progress.is_blind:
            for hint in self.pack.of(text, tokens):
                label = self.settings.relabel(hint.label) if hint.label else ""
                if label is not None:
                    hints.append(hint._replace(label=label))
        starts, ends = {start for start, _ in tokens}, {end for _, end in tokens}
        refused = {name for name, label in self.progress.throughout.items() if not label}
        usable = (
            hint
            for hint in hints
            if hint.start in starts and hint.end in ends and one_line(text[hint.start : hint.end]) not in refused
        )
        return beside(usable, ((start, end) for start, end, _ in spans))

    def save(self, passage: Passage, spans: Sequence[Triple], is_finished: bool) -> None:
        """Store a passage's spans: in the gold if it is finished, and otherwise as a draft."""
        document, progress = passage.document, self.progress
        if any(not 0 <= start < end <= len(document.text) or not label.strip() for start, end, label in spans):
            raise Error("a span needs a label, and some text of the passage")
        progress.labels += dict.fromkeys(label for _, _, label in spans if label not in progress.labels)
        if not is_finished:
            if not self.task:
                raise Error("a document cannot be taken out of the gold here")
            # The draft is stored first, so that a crash between the two files loses nothing.
            progress.drafts[passage.key] = list(spans)
            self.store()
            if passage.is_finished:
                gold_edits.rewrite(self.gold, document, None, self.reading)
            return
        if not passage.is_finished:
            assert self.task
            is_blind = progress.is_blind and passage.key not in progress.prefilled
            fields = {samples.FIELD: self._part_for(passage), **({"blind": True} if is_blind else {})}
            gold_edits.append(self.task.output, document, sorted(spans), fields)
        elif sorted(spans) != triples(document.spans):
            gold_edits.rewrite(self.gold, document, spans, self.reading)
        progress.drafts.pop(passage.key, None)
        self.store()

    def _part_for(self, passage: Passage) -> str:
        """Return the part of the gold that a newly finished passage joins."""
        if passage.key in self.progress.picked:
            return samples.PICKED
        parts = Counter(str(document.extra.get(samples.FIELD)) for document in self.gold)
        is_due = parts[samples.TUNING] >= (HELD_OUT_EVERY - 1) * (parts[samples.HELD_OUT] + 1)
        return samples.HELD_OUT if is_due else samples.TUNING

    def pick(self) -> str:
        """Add the passage from outside the sample that has the most new hints, and return its key."""
        reserve = self.task.sample.reserve if self.task else []
        others = [Passage(key_of(document.text), document, False) for document in reserve]
        if not (others := [passage for passage in others if passage.key not in self.passages]):
            raise Error("no passage is left outside the random sample")
        known = {one_line(span.text) for document in self.gold for span in document.spans}

        def novelty(passage: Passage) -> int:
            text = passage.document.text
            spans = self.predicted(text)
            hints = beside(self.pack.of(text, passage.tokens()), ((start, end) for start, end, _ in spans))
            doubtful = {one_line(text[hint.start : hint.end]) for hint in hints}
            return 2 * len(doubtful - known) + len({one_line(text[start:end]) for start, end, _ in spans} - known)

        # Looking at a few at a time keeps the answer quick.
        offset = len(self.progress.picked) * _COMPARED % len(others)
        best = max((others[offset:] + others[:offset])[:_COMPARED], key=novelty)
        self.progress.picked.append(best.key)
        self.store()
        return best.key

    def store(self) -> None:
        if self.task:
            self.progress.write(self.task.output)


def _occurrences(passage: Passage, labels: dict[str, str]) -> Iterator[Triple]:
    """Yield each place where a text of `labels` stands as whole words, however its spaces are written."""
    text = passage.document.text
    for name, label in labels.items():
        for found in re.finditer(r"\s+".join(map(re.escape, name.split())), text):
            if is_edge(text, found.start()) and is_edge(text, found.end()):
                yield *found.span(), label


def applied(passage: Passage, spans: Sequence[Triple], labels: dict[str, str]) -> list[Triple]:
    """Return the spans with each text in `labels` given its label throughout, or with "" untagged.

    An occurrence inside a longer span is left alone.
    """
    result = list(spans)
    for start, end, label in _occurrences(passage, labels):
        if label == "":
            result = [span for span in result if span[:2] != (start, end)]
        elif label:
            overlapping = [span for span in result if span[0] < end and start < span[1]]
            if all(start <= span[0] and span[1] <= end for span in overlapping):
                result = [*(span for span in result if span not in overlapping), (start, end, label)]
    return sorted(result)
