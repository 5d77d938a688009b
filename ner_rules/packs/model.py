"""A loaded pack: ordered phases of rules and labelled gazetteers, with every name resolved."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from ner_rules.document import Document
from ner_rules.errors import Location, PackError, suggest
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.pattern.nodes import TAGGED_FEATURES, Entity, Feature, Node, Parsed, Pattern, Regex
from ner_rules.packs.plugins import Functions, Plugins
from ner_rules.packs.steps import STEPS, StepKind
from ner_rules.text.language import Language, english
from ner_rules.values.conventions import Conventions

ACTIONS = ("add", "veto", "relabel", "extend", "trim")
CASES = ("exact", "smart", "ignore")
EDGES = ("token", "word")
LINE_BREAKS = ("auto", "wrap", "break")
GAZETTEERS_PHASE = "lists"  # the phase of gazetteers that have no other phase to run in
CORRECTIONS = "corrections"  # the last phase, to which suggested rules are added
DEFAULT_SPACY_MODEL = "en_core_web_sm"


@dataclass(frozen=True, eq=False)
class Rule:
    """A pattern or regex, and what its matches do. `keys.RULE` describes the fields.

    A span in an example has the label "" unless its brackets name a label.
    """

    id: str
    where: Location
    pattern: Pattern | Regex
    action: str = "add"
    label: str | None = None
    priority: int = 0
    validate: str | None = None
    examples: tuple[Document, ...] = ()
    counterexamples: tuple[Document, ...] = ()
    weight: int = 0  # unless 0, its matches are votes
    value: str | None = None
    overlapping: bool = False  # all its matches compete, not only the leftmost-longest
    kb_id: str | None = None  # this and the next two are templates
    kb_name: str | None = None
    attributes: Mapping[str, str] = field(default_factory=dict)

    @property
    def templates(self) -> list[str]:
        return [*filter(None, (self.kb_id, self.kb_name)), *self.attributes.values()]

    @property
    def name(self) -> str:
        return self.id

    def nodes(self) -> Iterable[Node]:
        return self.pattern.nodes() if isinstance(self.pattern, Pattern) else ()

    def tests(self, *features: str) -> bool:
        """Does the pattern test any of these features, such as "pos" or "section"?"""
        return any(isinstance(node, Feature) and node.name in features for node in self.nodes())

    @property
    def needs_tagger(self) -> bool:
        return self.tests(*TAGGED_FEATURES)


@dataclass(frozen=True, eq=False)
class Step:
    """A pass over the whole document, named after its phase. Options that are empty take their defaults."""

    name: str
    where: Location
    kind: str
    labels: tuple[str, ...] = ()  # of the entities that it starts from
    label: str | None = None  # the label that it gives, if not the label of those entities
    weight: int = 0
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the keys that its kind declares
    cues: Gazetteer | None = None
    meanings: tuple[tuple[str, str], ...] = ()  # each cue's attribute and kind
    priority: int = 0

    @property
    def action(self) -> str:
        return self.traits.action

    @property
    def traits(self) -> StepKind:
        return STEPS[self.kind]


@dataclass(frozen=True)
class Phase:
    """Rules, gazetteers and a step that run together. `margin` is the lead that a label needs in a vote."""

    name: str
    rules: tuple[Rule, ...] = ()
    gazetteers: tuple[Gazetteer, ...] = ()
    step: Step | None = None
    margin: int = 1


@dataclass(frozen=True)
class Pack:
    """Phases in the order in which they run, with their shared settings and the `files` that they were read from."""

    phases: tuple[Phase, ...]
    spacy_model: str | None = None
    no_break_after: frozenset[str] = frozenset()
    files: tuple[str, ...] = ()
    names: Mapping[str, Parsed] = field(default_factory=dict)  # its gazetteers and macros
    conventions: Conventions = field(default_factory=Conventions)
    line_breaks: str | None = None
    language: Language = field(default_factory=english)
    is_default: bool = False  # it runs because neither a pack nor a language was chosen
    functions: Functions | None = None  # the user's validators and parsers, which are never in the cache

    @property
    def steps(self) -> list[Step]:
        return [phase.step for phase in self.phases if phase.step]

    @property
    def rules(self) -> list[Rule]:
        return [rule for phase in self.phases for rule in phase.rules]

    @property
    def labels(self) -> list[str]:
        """Every label that the pack can give, hidden ones too, in order of appearance."""
        return list(dict.fromkeys(label for phase in self.phases for label in labels_made(phase)))

    @property
    def output_labels(self) -> list[str]:
        """The labels that are not hidden, and that no veto removes wholesale after they were last given."""
        standing: set[str] = set()
        for phase in self.phases:
            vetoes = [rule for rule in phase.rules if rule.action == "veto"]
            standing -= {
                label
                for label in standing
                if any(rule.label in (None, label) and rule.pattern == Pattern(Entity(label)) for rule in vetoes)
            }
            standing.update(labels_made(phase))
        return [label for label in self.labels if label in standing and not is_hidden(label)]

    def with_plugins(self, plugins: Plugins) -> "Pack":
        """Return the pack with the user's functions, whose files are run now."""
        if plugins == Plugins():
            return self
        return replace(self, functions=plugins.load(), files=(*self.files, *plugins.files))

    def until(self, name: str) -> "Pack":
        """Return the pack without the phases that follow the last phase of this name."""
        names = [phase.name for phase in self.phases]
        if name not in names:
            raise PackError(f"no phase is named {name}; {suggest(name, names)}")
        return replace(self, phases=self.phases[: len(names) - names[::-1].index(name)])


def labels_made(phase: Phase) -> Iterator[str]:
    """Yield each label that a phase can give, perhaps more than once."""
    yield from (rule.label for rule in phase.rules if rule.label and rule.action != "veto")
    for gazetteer in phase.gazetteers:
        yield from gazetteer.labels
    if phase.step and phase.step.label:
        yield phase.step.label


def is_hidden(label: str) -> bool:
    """Is this a label for intermediate results, which is left out of the output?"""
    return label.startswith("_")
