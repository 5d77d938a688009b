"""Writes a learned pack as files: pack.yaml, its affixes, and its gazetteers."""

import tempfile
import textwrap
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ner_rules.engine.extractor import Extractor
from ner_rules.files.atomic import write_folder
from ner_rules.formats.dictionaries.options import ReadOptions
from ner_rules.formats.dictionaries.readers import recognise
from ner_rules.learning.induction.name_gazetteers import NameGazetteers
from ner_rules.learning.induction.word_classes import WordClass
from ner_rules.learning.output.rules import RuleDraft
from ner_rules.learning.starting_pack import StartingPack
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.editing.rewrite import literal
from ner_rules.packs.editing.yaml_edit import flow, key_line
from ner_rules.packs.keys import VERSION
from ner_rules.packs.loading.resolve import read_pack
from ner_rules.packs.model import Step
from ner_rules.text.language import ENGLISH, Language, english

_AFFIX_REGEXES = {"ending": "/.*({})/i", "beginning": "/({}).*/i", "part": "/.*({}).*/i"}
_PREAMBLE = """\
# Written by `ner-rules learn`, and yours to edit. A rule's support is the number of edits or votes that it made on
# the gold, and its precision is the share of those that were right. For these figures, each tenth of the gold was
# tagged with gazetteers built from the other nine tenths."""
_PHASE_COMMENTS = {
    "words": "Which words are parts of names? A word becomes a part if its votes add up to more than 0.",
    "neighbours": "The remaining words get more votes, which can test whether their neighbours are parts.",
    "splits": "Parts become pieces, and other words are dropped. Any votes find names that directly follow a name.",
    "labels": "Adjacent pieces are joined into a name, which takes the label with the highest sum of votes.",
    "leftovers": "Drops the candidates that got no label, and names that are only a punctuation mark.",
}


@dataclass
class PackDraft:
    """A learned pack in memory, which can be pruned, compiled and written.

    Attributes:
        phases: by name, the rules or the step of each learned phase.
        names: by label, the gazetteers of the gold's names.
        word_classes: by name, the word classes that rules may refer to.
        tagging_labels: the labels whose name gazetteers tag entities, after the base if there is a base. The other name
            gazetteers only serve the rules.
    """

    base: StartingPack | None
    naming: Naming
    phases: dict[str, list[RuleDraft] | Step]
    names: Mapping[str, NameGazetteers] = field(default_factory=dict)
    word_classes: Mapping[str, WordClass] = field(default_factory=dict)
    tagging_labels: Collection[str] = ()
    language: Language = field(default_factory=english)

    @property
    def rules(self) -> list[RuleDraft]:
        return [rule for phase in self.phases.values() if isinstance(phase, list) for rule in phase]

    @property
    def is_empty(self) -> bool:
        """Whether the pack has nothing to tag with, and so would not load."""
        gazetteers = (self.names[label] for label in self.names if label in self.tagging_labels)
        return not (self.base or self.phases or any(names.cased or names.caseless for names in gazetteers))

    @property
    def scorecard_size(self) -> int:
        """The number of the scorecard's rules, which come first: the votes, and the rules that handle candidates."""
        return sum(bool(rule.weight) or not rule.support for rule in self.rules)

    @property
    def added_gazetteers(self) -> set[str]:
        """The names of the name gazetteers, if they are added to a base pack."""
        labels = self.names if self.base else ()
        return {self.naming.gazetteer_name(label, title) for label in labels for title in ("cased", "list")}

    def prune(self) -> None:
        """Drop each rule that needs an empty gazetteer or a label that nothing makes."""
        empty = {name for name, word_class in self.word_classes.items() if not word_class.entries}
        with_names = {label for label, gazetteers in self.names.items() if gazetteers.cased or gazetteers.caseless}
        empty |= {self.naming.gazetteer_name(label, "names") for label in self.names.keys() - with_names}
        made = {*(self.base.extractor.pack.labels if self.base else ()), *with_names.intersection(self.tagging_labels)}
        for name, phase in list(self.phases.items()):
            if isinstance(phase, Step):
                labels = tuple(label for label in phase.labels if label in made)
                self.phases[name] = Step(name, phase.where, phase.kind, labels, options=phase.options)
                continue
            kept = {rule.id for rule in phase if empty.isdisjoint(rule.references)}
            for are_votes in (False, True):  # votes see what the other rules of their phase have made
                kept -= {rule.id for rule in phase if bool(rule.weight) == are_votes and not rule.needs <= made}
                turn = [rule for rule in phase if bool(rule.weight) == are_votes and rule.id in kept]
                made |= {rule.label for rule in turn if rule.label and rule.action != "veto"}
            phase[:] = [rule for rule in phase if rule.id in kept]
            if not phase:
                del self.phases[name]

    def compiled(self) -> Extractor:
        """Return an extractor for the pack, by writing it to a temporary folder and loading it."""
        with tempfile.TemporaryDirectory() as folder:
            write_folder(Path(folder) / "pack", self.files(Path(folder) / "pack").items())
            pack = read_pack(Path(folder) / "pack/pack.yaml")
        return Extractor(replace(pack, functions=self.base.extractor.pack.functions if self.base else None))

    def files(self, home: Path) -> dict[str, str]:
        """Return each file's text by its name. `home` is the folder that they are for."""
        parts = _Parts()
        used = dict.fromkeys(name for rule in self.rules for name in rule.references)
        first_phases = self._add_base(self.base, parts, home) if self.base else []
        if self.tagging_labels:
            first_phases.append({"name": self.naming.gazetteer_name("names")})
        for label, gazetteers in self.names.items():
            self._add_names(parts, label, gazetteers, used)
        word_classes = {
            **self.word_classes,
            **{rule.word_class.name: rule.word_class for rule in self.rules if rule.word_class},
        }
        for name in sorted(used.keys() & word_classes.keys()):
            parts.add_word_class(word_classes[name])

        parent = self.base.parent(home) if self.base else None
        lines = [_PREAMBLE, f"version: {VERSION}"]
        if parent:
            lines.append(f"extends: {flow(parent)}")
        if self.language.files or self.language.code != ENGLISH:
            lines.append(f"language: {flow(self.language.name_in(home))}")
        if parts.affixes:
            parts.files["affixes.yaml"] = "\n".join(["macros:", *parts.affixes, ""])
            lines.append("include: [affixes.yaml]")
        if parts.gazetteers:
            lines += ["", "gazetteers:", *parts.gazetteers]
        if parts.macros:
            lines += ["", "macros:", *parts.macros]
        phases = [*(f"  - {flow(phase)}" for phase in first_phases), *self._phase_lines()]
        if phases:
            if not phases[0]:
                del phases[0]  # a blank line only goes between phases
            lines += ["", "phases:", *phases]
        return {"pack.yaml": "\n".join([*lines, ""]), **parts.files}

    def _add_base(self, base: StartingPack, parts: "_Parts", home: Path) -> list[dict[str, object]]:
        """Declare the gazetteers given beside the base pack, and return the phases for them and their steps."""
        phase = self.naming.gazetteer_name("own lists")
        for number, gazetteer in enumerate(base.gazetteers):
            name = self.naming.gazetteer_name("own", gazetteer.name, "-" * number)
            parts.gazetteers.append(f"  {name}: {flow(base.declaration(gazetteer, home, phase))}")
        before = {"before": base.first_phase} if base.first_phase else {}
        phases: list[dict[str, object]] = [{"name": phase, **before}] if base.gazetteers else []
        return phases + [_step_keys(self.naming.gazetteer_name("own", step.name), step) for step in base.steps]

    def _add_names(self, parts: "_Parts", label: str, gazetteers: NameGazetteers, used: Collection[str]) -> None:
        """Declare a label's name gazetteers, if they tag or a rule refers to them."""
        both = self.naming.gazetteer_name(label, "names")
        if label not in self.tagging_labels and both not in used:
            return
        references, but = [], ", except acronyms" if gazetteers.has_case else ""
        for title, about, entries, case in (
            ("cased", "matched only in the case shown", gazetteers.cased, "exact"),
            ("list", f"matched in any case{but}", gazetteers.caseless, "smart" if but else "ignore"),
        ):
            if entries:
                name = self.naming.gazetteer_name(label, title)
                keys = {"label": label, "case": case} if label in self.tagging_labels else {"case": case}
                if self.base and "label" in keys:
                    keys["phase"] = self.naming.gazetteer_name("names")
                parts.add_gazetteer(name, entries, f"Names that the gold labels {label}, {about}.", keys)
                references.append(f"${name}")
        if both in used:
            parts.macros.append(f"  {both}: {' | '.join(references)}")

    def _phase_lines(self) -> Iterator[str]:
        for name, phase in self.phases.items():
            if isinstance(phase, Step):
                yield from ("", f"  - {flow(_step_keys(name, phase))}")
                continue
            yield ""
            if about := _PHASE_COMMENTS.get(name.partition("-")[0]):  # `words-2`, if the base has `words`
                yield _comment(about)
            yield f"  - name: {name}"
            if any(rule.weight for rule in phase):
                yield "    margin: 0"
            yield "    rules:"
            for rule in phase:
                if rule is not phase[0]:
                    yield ""
                yield from _rule_lines(rule)


@dataclass
class _Parts:
    """Collects the pack's other files, and the lines of each section of its YAML."""

    files: dict[str, str] = field(default_factory=dict)
    gazetteers: list[str] = field(default_factory=list)
    macros: list[str] = field(default_factory=list)
    affixes: list[str] = field(default_factory=list)

    def add_gazetteer(self, name: str, entries: Iterable[str], about: str, keys: Mapping[str, str]) -> None:
        file, text = f"lists/{name}.txt", "".join(f"{entry}\n" for entry in entries)
        read = {} if recognise(text, ".txt", ReadOptions()) == "list" else {"read": {"format": "list"}}
        self.files[file] = text
        self.gazetteers += [_comment(about), f"  {name}: {flow({'file': file, **read, **keys})}"]

    def add_word_class(self, word_class: WordClass) -> None:
        if word_class.kind == "word":
            self.add_gazetteer(word_class.name, word_class.entries, word_class.about, {"case": "ignore"})
            return
        if word_class.kind == "shape":
            shapes = " | ".join(f"shape={literal(shape)}" for shape in word_class.entries)
            self.affixes += [_comment(word_class.about), f"  {key_line(word_class.name, shapes)}"]
            return
        # In double quotes, YAML joins lines that end in a backslash.
        choices = "|\\\n    ".join(line.replace(" ", "|") for line in textwrap.wrap(" ".join(word_class.entries), 100))
        regex = _AFFIX_REGEXES[word_class.kind].format(f"\\\n    {choices}")
        self.affixes += [_comment(word_class.about), f'  {word_class.name}: "{regex}"']


def _rule_lines(rule: RuleDraft) -> Iterator[str]:
    figures = f"  # support {rule.support}, precision {rule.precision:.2f}" if rule.support else ""
    yield f"      - id: {rule.id}{figures}"
    if rule.action != "add":
        yield f"        action: {rule.action}"
    if rule.label:
        yield f"        {key_line('label', rule.label)}"
    for key, number in (("weight", rule.weight), ("priority", rule.priority)):
        if number:
            yield f"        {key}: {number}"
    yield f"        {key_line('pattern', rule.pattern)}"
    if rule.example:
        yield f"        {key_line('examples', rule.example)}"


def _comment(about: str) -> str:
    return "  # " + "".join(character if character.isprintable() else " " for character in about)


def _step_keys(name: str, step: Step) -> dict[str, object]:
    keys = {"name": name, "step": step.kind, "labels": list(step.labels), "forms": list(step.options.get("forms", ()))}
    return {key: value for key, value in keys.items() if value}
