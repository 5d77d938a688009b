"""A learned pack as files: pack.yaml, its affixes, and its word lists."""

import tempfile
import textwrap
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ner_rules.engine.extractor import Extractor
from ner_rules.files.atomic import write_folder
from ner_rules.formats.dictionaries.options import ReadOptions
from ner_rules.formats.dictionaries.readers import recognise
from ner_rules.learning.induction.lexicons import Lexicon
from ner_rules.learning.induction.name_lists import NameLists
from ner_rules.learning.output.rules import RuleDraft
from ner_rules.learning.starting_pack import Base
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.editing.yaml_edit import flow, key_line
from ner_rules.packs.keys import VERSION
from ner_rules.packs.loading.resolve import read_pack
from ner_rules.packs.model import Step

_AFFIX_REGEXES = {"ending": "/.*({})/i", "beginning": "/({}).*/i", "part": "/.*({}).*/i"}
_PREAMBLE = """\
# Learned from gold, and yours to edit. A rule's support is the number of its edits there, and its precision the
# share that did good. Each tenth of the gold was tagged with lists cut from the other nine."""


@dataclass
class PackDraft:
    """The lists of names of `tagging_labels` tag, after the base if there is one. The others only serve the rules."""

    base: Base | None
    naming: Naming
    phases: dict[str, list[RuleDraft] | Step]
    names: Mapping[str, NameLists] = field(default_factory=dict)
    lexicons: Mapping[str, Lexicon] = field(default_factory=dict)
    tagging_labels: Collection[str] = ()

    @property
    def rules(self) -> list[RuleDraft]:
        return [rule for phase in self.phases.values() if isinstance(phase, list) for rule in phase]

    @property
    def added_lists(self) -> set[str]:
        """The lists of names, if they come on top of a base."""
        labels = self.names if self.base else ()
        return {self.naming.list_name(label, title) for label in labels for title in ("cased", "list")}

    def prune(self, unwanted: Collection[str] = ()) -> None:
        """Drop these rules, and whatever could not run: it has an empty list, or a label that nothing makes."""
        empty = {name for name, lexicon in self.lexicons.items() if not lexicon.entries}
        listed = {label for label, lists in self.names.items() if lists.cased or lists.caseless}
        empty |= {self.naming.list_name(label, "names") for label in self.names.keys() - listed}
        made = {*(self.base.extractor.pack.labels if self.base else ()), *listed.intersection(self.tagging_labels)}
        for name, phase in list(self.phases.items()):
            if isinstance(phase, Step):
                labels = tuple(label for label in phase.labels if label in made)
                self.phases[name] = Step(name, phase.where, phase.kind, labels, options=phase.options)
                continue
            phase[:] = [
                rule
                for rule in phase
                if rule.id not in unwanted and rule.needs <= made and empty.isdisjoint(rule.references)
            ]
            made |= {rule.label for rule in phase if rule.label}
            if not phase:
                del self.phases[name]

    def compiled(self) -> Extractor:
        with tempfile.TemporaryDirectory() as folder:
            write_folder(Path(folder) / "pack", self.files(Path(folder) / "pack").items())
            return Extractor(read_pack(Path(folder) / "pack/pack.yaml"))

    def files(self, home: Path) -> dict[str, str]:
        """Return each file's text by its name. `home` is the folder that they are for."""
        parts = _Parts()
        used = dict.fromkeys(name for rule in self.rules for name in rule.references)
        first_phases = self._add_base(self.base, parts, home) if self.base else []
        first_phases += [{"name": self.naming.list_name("names")}] if self.tagging_labels else []
        for label, lists in self.names.items():
            self._add_names(parts, label, lists, used)
        lexicons = {**self.lexicons, **{rule.own_list.name: rule.own_list for rule in self.rules if rule.own_list}}
        for name in sorted(used.keys() & lexicons.keys()):
            parts.add_lexicon(lexicons[name])

        parent = self.base.parent(home) if self.base else None
        lines = [_PREAMBLE, f"version: {VERSION}", *([f"extends: {flow(parent)}"] if parent else [])]
        if parts.affixes:
            parts.files["affixes.yaml"] = "\n".join(["macros:", *parts.affixes, ""])
            lines.append("include: [affixes.yaml]")
        lines += ["", "gazetteers:", *parts.gazetteers] if parts.gazetteers else []
        lines += ["", "macros:", *parts.macros] if parts.macros else []
        phases = [*(f"  - {flow(phase)}" for phase in first_phases), *self._phase_lines()]
        lines += ["", "phases:", *phases[not phases[0] :]] if phases else []
        return {"pack.yaml": "\n".join([*lines, ""]), **parts.files}

    def _add_base(self, base: Base, parts: "_Parts", home: Path) -> list[dict[str, object]]:
        phase = self.naming.list_name("own lists")
        for number, listed in enumerate(base.lists):
            name = self.naming.list_name("own", listed.name, "-" * number)
            parts.gazetteers.append(f"  {name}: {flow(base.declaration(listed, home, phase))}")
        before = {"before": base.first_phase} if base.first_phase else {}
        lists: list[dict[str, object]] = [{"name": phase, **before}] if base.lists else []
        return lists + [_step_keys(self.naming.list_name("own", step.name), step) for step in base.steps]

    def _add_names(self, parts: "_Parts", label: str, lists: NameLists, used: Collection[str]) -> None:
        both = self.naming.list_name(label, "names")
        if label not in self.tagging_labels and both not in used:
            return
        references = []
        for title, about, entries, case in (
            ("cased", "that hold only as they are written", lists.cased, "exact"),
            ("list", "that hold in any case", lists.caseless, "smart" if lists.has_case else "ignore"),
        ):
            if entries:
                name = self.naming.list_name(label, title)
                keys = {"label": label, "case": case} if label in self.tagging_labels else {"case": case}
                keys |= {"phase": self.naming.list_name("names")} if self.base and "label" in keys else {}
                parts.add_list(name, entries, f"Names of {label} {about}.", keys)
                references.append(f"${name}")
        parts.macros += [f"  {both}: {' | '.join(references)}"] if both in used else []

    def _phase_lines(self) -> Iterator[str]:
        for name, phase in self.phases.items():
            if isinstance(phase, Step):
                yield from ("", f"  - {flow(_step_keys(name, phase))}")
                continue
            yield from ("", f"  - name: {name}", "    rules:")
            for rule in phase:
                yield from [""] * (rule is not phase[0])
                yield f"      - id: {rule.id}  # support {rule.support}, precision {rule.precision:.2f}"
                fields = {"action": rule.action, "label": rule.label, "pattern": rule.pattern, "examples": rule.example}
                for key, value in fields.items():
                    if value and (key, value) != ("action", "add"):
                        yield f"        {key_line(key, value)}"


@dataclass
class _Parts:
    files: dict[str, str] = field(default_factory=dict)
    gazetteers: list[str] = field(default_factory=list)
    macros: list[str] = field(default_factory=list)
    affixes: list[str] = field(default_factory=list)

    def add_list(self, name: str, entries: Iterable[str], about: str, keys: Mapping[str, str]) -> None:
        file, text = f"lists/{name}.txt", "".join(f"{entry}\n" for entry in entries)
        read = {} if recognise(text, ".txt", ReadOptions()) == "list" else {"read": {"format": "list"}}
        self.files[file] = text
        self.gazetteers += [_comment(about), f"  {name}: {flow({'file': file, **read, **keys})}"]

    def add_lexicon(self, lexicon: Lexicon) -> None:
        if lexicon.kind == "word":
            self.add_list(lexicon.name, lexicon.entries, lexicon.about, {"case": "ignore"})
            return
        # In double quotes, YAML joins lines that end in a backslash.
        choices = "|\\\n    ".join(line.replace(" ", "|") for line in textwrap.wrap(" ".join(lexicon.entries), 100))
        regex = _AFFIX_REGEXES[lexicon.kind].format(f"\\\n    {choices}")
        self.affixes += [_comment(lexicon.about), f'  {lexicon.name}: "{regex}"']


def _comment(about: str) -> str:
    return "  # " + "".join(character if character.isprintable() else " " for character in about)


def _step_keys(name: str, step: Step) -> dict[str, object]:
    keys = {"name": name, "step": step.kind, "labels": list(step.labels), "forms": list(step.options.get("forms", ()))}
    return {key: value for key, value in keys.items() if value}
