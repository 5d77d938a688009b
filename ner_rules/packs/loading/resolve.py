"""Turns a merged pack file into a `Pack`: reads gazetteers, expands macros, and parses and checks patterns."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ner_rules.document import Document
from ner_rules.errors import Error, InputError, Location, Message, PackError, counted, note, option, suggest, warn
from ner_rules.formats.corpora import brackets
from ner_rules.formats.dictionaries.entries import Entries
from ner_rules.formats.dictionaries.options import NONE, OPTIONS_OF, advice
from ner_rules.formats.dictionaries.readers import read_entries
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.languages.finding import find_language
from ner_rules.packs.loading.assemble import assemble
from ner_rules.packs.loading.cues import with_cues
from ner_rules.packs.loading.specs import GazetteerSpec, PackSpec, PhaseSpec, RuleSpec
from ner_rules.packs.loading.yaml_tree import Scalar
from ner_rules.packs.locate import PackFileError, beside, is_shipped, neighbours, pack_error, unusable_files
from ner_rules.packs.model import Pack, Phase, Rule
from ner_rules.packs.pattern import atoms
from ner_rules.packs.pattern.dead_rules import dead_rules
from ner_rules.packs.pattern.lexer import PatternToken
from ner_rules.packs.pattern.nodes import Capture, InGazetteer, Parsed, Pattern, Regex, Site
from ner_rules.packs.pattern.parser import MAX_DEPTH, parse_macro, parse_pattern
from ner_rules.packs.templates import mistakes
from ner_rules.text import stems
from ner_rules.text.language import Language, english


def read_pack(path: Path) -> Pack:
    """Load a YAML pack, or raise a PackError with all of its mistakes, sorted by file and line."""
    pack = UnresolvedPack(path)
    return pack.resolve(pack.language or english())


class UnresolvedPack:
    """A pack whose files are merged, and the `language` that it names, if any. That may be another pack's to choose."""

    def __init__(self, path: Path) -> None:
        self.problems: list[Message] = []
        try:
            self.spec = assemble(path, self.problems)
            self.language = _language_named(self.spec.language) if self.spec.language else None
        except PackError as error:
            raise _all_mistakes([*self.problems, *error.problems], unusable_files(error)) from None

    def resolve(self, language: Language, earlier_labels: Iterable[str] = ()) -> Pack:
        """Return the pack. `earlier_labels` are made by packs that run before it, and its rules may test them."""
        unusable: list[Path] = []
        try:
            pack = _Resolver(self.spec, language, self.problems, unusable).pack(earlier_labels)
        except PackError as error:
            self.problems += error.problems
            unusable += unusable_files(error)
        if self.problems:
            raise _all_mistakes(self.problems, unusable)
        return pack


def _language_named(name: Scalar) -> Language:
    try:
        return find_language(name.text.strip(), Path(name.where.file).parent)
    except PackError:
        raise
    except Error as error:
        raise PackError(error.message.within(name.where)) from None


def _all_mistakes(problems: list[Message], unusable: Sequence[Path]) -> PackError:
    return pack_error(sorted(dict.fromkeys(problems), key=_file_and_line), unusable)


def _file_and_line(problem: Message) -> Location:
    """Return the key by which problems are sorted. Problems that have no line come first."""
    return problem.where if problem.where and problem.where.line else Location("")


def check_entries(entries: Entries, label: str | None, case: str) -> None:
    """Raise an InputError if a gazetteer is empty or a row has no label, and warn of likely mistakes.

    `label` and `case` are the label and the case mode that the gazetteer was given.
    """
    if not entries.phrases:
        raise InputError("the list is empty, so it can never match; add a phrase a line", entries.file)
    if entries.labels and not label and "" in entries.labels:
        where = Location(entries.file, entries.lines[entries.labels.index("")])
        raise InputError(
            f"this row has no label; fill it in, or name one for such rows, "
            f"as in LABEL={Path(entries.file).name}, or in a pack `label: LABEL`",
            where,
        )
    if entries.labels and label and {"", label}.isdisjoint(entries.labels):
        remedy = ""
        if "name" in OPTIONS_OF[entries.format]:
            remedy = f"; to give it to all, {advice(entries.file, 'label', NONE)}"
        warn(f"each row has its own label, such as {entries.labels[0]}, so {label} is not used{remedy}", entries.file)
    if entries.reading and not is_shipped(entries.file):
        note(f"{entries.file}: {entries.reading}")
    if entries.caseless and case == "exact":
        patterns = counted(entries.caseless, "pattern tests", "patterns test")
        remedy = f"add {option('ignore_case')}, or in a pack `case: ignore`"
        warn(f"{patterns} LOWER, but will match in one case only; {remedy}", entries.file)


class _Resolver:
    """Resolves the names in a `PackSpec`, and adds every mistake to `problems`.

    A PackError without problems means that the mistake has been reported already.
    """

    def __init__(self, spec: PackSpec, language: Language, problems: list[Message], unusable: list[Path]) -> None:
        self.spec = spec
        self.language = language
        self.problems = problems
        self.unusable = unusable  # the gazetteer files that are missing or unreadable
        self.resolved: dict[str, Parsed | None] = {}  # None for a name whose mistakes are reported
        self.expanding: list[str] = []  # the names being resolved, outermost first
        self.unread_labels: list[str] = []  # of the rules and gazetteers that failed to load

    def pack(self, earlier_labels: Iterable[str]) -> Pack:
        spec = self.spec
        by_phase: dict[str, list[Gazetteer]] = {phase.name: [] for phase in spec.phases}
        files = [*spec.files, *self.language.files]
        for name, definition in spec.names.items():
            parsed = self.definition(name)
            if isinstance(definition, GazetteerSpec) and parsed and isinstance(parsed.node, InGazetteer):
                files += parsed.node.gazetteer.entries.files
                self.assign_phase(parsed.node.gazetteer, definition, by_phase)
        phases = tuple(self.phase(phase, by_phase[phase.name]) for phase in spec.phases)
        self.problems += dead_rules(phases, earlier_labels, self.unread_labels)
        if not self.problems and not any(phase.rules or phase.gazetteers or phase.step for phase in phases):
            self.problems.append(Message("the pack can find nothing; add a rule, or a label to a list", spec.files[-1]))
        names = {name: parsed for name, parsed in self.resolved.items() if parsed}
        files += [phase.step.cues.entries.file for phase in phases if phase.step and phase.step.cues]
        read = tuple(dict.fromkeys(files))
        return Pack(
            phases,
            spec.spacy_model,
            frozenset(spec.no_break_after),
            read,
            names,
            spec.conventions,
            spec.line_breaks,
            self.language,
        )

    def phase(self, spec: PhaseSpec, gazetteers: list[Gazetteer]) -> Phase:
        rules = tuple(filter(None, map(self.rule, spec.rules)))
        step = with_cues(spec.step, self.language) if spec.step and "cues" in spec.step.traits.options else spec.step
        return Phase(spec.name, rules, tuple(gazetteers), step, 1 if spec.margin is None else spec.margin)

    def assign_phase(self, gazetteer: Gazetteer, spec: GazetteerSpec, by_phase: dict[str, list[Gazetteer]]) -> None:
        """Add a gazetteer to the phase in which it tags, unless it has no label or is disabled."""
        name = spec.phase.text if spec.phase else next(iter(by_phase))
        if name not in by_phase:
            self.problems.append(
                Message(f"there is no phase {name}; {suggest(name, by_phase)}", (spec.phase or spec).where)
            )
            self.unread_labels += gazetteer.labels
        elif gazetteer.labels and not spec.disabled:
            by_phase[name].append(gazetteer)

    def definition(self, name: str) -> Parsed | None:
        """Return the parsed macro or gazetteer of this name, or None if it has mistakes."""
        if name not in self.resolved:
            definition = self.spec.names[name]
            self.expanding.append(name)
            try:
                if isinstance(definition, Scalar):
                    self.resolved[name] = parse_macro(definition.text, definition.where, self.look_up)
                else:
                    self.resolved[name] = Parsed(InGazetteer(_gazetteer(name, definition, self.language)))
            except PackError as error:
                self.resolved[name] = None
                self.give_up(error, definition.label if isinstance(definition, GazetteerSpec) else None)
            self.expanding.pop()
        return self.resolved[name]

    def look_up(self, piece: PatternToken) -> Parsed:
        """Resolve a `$name` for the parser."""
        name = piece.text[1:]
        if name not in self.spec.names:
            known = ["$" + known for known in self.spec.names]
            hint = suggest(piece.text, known, "define it under gazetteers or macros")
            raise PackError(piece.site.problem(f"unknown name {piece.text}; {hint}"))
        if name in self.expanding:
            cycle = " -> ".join(f"${link}" for link in [*self.expanding[self.expanding.index(name) :], name])
            raise PackError(piece.site.problem(f"a macro cannot use itself ({cycle}); repeat with + or *"))
        if len(self.expanding) > MAX_DEPTH:
            raise PackError(piece.site.problem(f"macros nest over {MAX_DEPTH} deep; flatten them"))
        if parsed := self.definition(name):
            return parsed
        raise PackError()

    def give_up(self, error: PackError, label: str | None) -> None:
        """Record why a rule or gazetteer failed, and its label, so that rules which test the label are not blamed."""
        self.problems += error.problems
        self.unusable += unusable_files(error)
        if label:
            self.unread_labels.append(label)

    def rule(self, spec: RuleSpec) -> Rule | None:
        examples, counterexamples = self.examples(spec.examples), self.examples(spec.counterexamples)
        try:
            pattern = self.pattern(spec)
            if not spec.action:
                raise PackError()
        except PackError as error:
            self.give_up(error, spec.label)
            return None
        self.check_templates(spec, pattern)
        return Rule(
            spec.id,
            spec.where,
            pattern,
            spec.action,
            spec.label,
            spec.priority,
            spec.validate,
            examples,
            counterexamples,
            spec.weight,
            spec.value,
            spec.overlapping,
            spec.kb_id.text if spec.kb_id else None,
            spec.kb_name.text if spec.kb_name else None,
            {name: template.text for name, template in spec.attributes.items()},
        )

    def check_templates(self, spec: RuleSpec, pattern: Pattern | Regex) -> None:
        """Report the fields of a rule's templates that its pattern cannot fill."""
        written = [*filter(None, (spec.kb_id, spec.kb_name)), *spec.attributes.values()]
        if isinstance(pattern, Regex):
            names, with_entries = re.findall(r"\(\?P?<(\w+)>", pattern.source), []
        else:
            captures = [node for node in pattern.nodes() if isinstance(node, Capture)] if written else []
            names = [capture.key for capture in captures]
            with_entries = [capture.key for capture in captures if capture.gazetteers()]
        for template in written:
            self.problems += (Message(text, template.where) for text in mistakes(template.text, names, with_entries))

    def pattern(self, spec: RuleSpec) -> Pattern | Regex:
        if spec.pattern:
            return parse_pattern(spec.pattern.text, spec.pattern.where, self.look_up)
        if not spec.regex:
            raise PackError()
        written = spec.regex.text.strip()
        site = Site(spec.regex.where, written, 0, len(written))
        if written.startswith("/") and not re.fullmatch(r"/.+/i?", written, re.DOTALL):
            raise PackError(site.problem(r"a regex ends in / or /i; YAML cuts a line at ` #`, so write \s#"))
        return atoms.regex(written if written.startswith("/") else f"/{written}/", site)

    def examples(self, lines: list[Scalar]) -> tuple[Document, ...]:
        examples = []
        for line in lines:
            try:
                examples.append(brackets.parse(line.text, line.where, unlabelled=""))
            except InputError as error:
                self.problems.append(error.message)
        return tuple(examples)


def _gazetteer(name: str, spec: GazetteerSpec, language: Language) -> Gazetteer:
    if spec.file:
        path = beside(Path(spec.where.file).parent, spec.file.text)
        if not path.exists():
            hint = suggest(path.name, neighbours(path), "paths are relative to this file")
            raise PackFileError(Message(f"there is no file {path}; {hint}", spec.file.where), files=[path])
        try:
            entries = read_entries(path, spec.read, spec.label)
            check_entries(entries, spec.label, spec.case or entries.usual_case)
        except Error as error:
            raise PackFileError(error.message.within(spec.file.where, f"gazetteer {name}: "), files=[path]) from None
    else:
        lines = {phrase: spec.where.line for words in spec.from_language for phrase in language.phrases(words)}
        rows = [*((entry.text, entry.where.line) for entry in spec.entries), *lines.items()]
        entries = Entries(spec.where.file, [phrase for phrase, _ in rows], [line for _, line in rows])
    try:
        stem = stems.in_language(spec.stem, language)
    except Error as error:
        raise PackError(error.message.within(spec.where)) from None
    return Gazetteer(
        name,
        entries,
        spec.where,
        spec.label,
        spec.priority,
        spec.case or entries.usual_case,
        spec.fold_accents,
        spec.edges,
        stem,
        spec.fuzzy,
        spec.reorder,
        spec.joined,
    )
