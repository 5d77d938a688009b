"""The table of document steps: the keys that each takes, and what the loader and the engine must know of it.

To add a step, write its class in `engine/steps/` and give it a row here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

ALIAS_FORMS = ("repeats", "no_designator", "last_word", "first_word", "initials")


@dataclass(frozen=True)
class StepOption:
    """A key that only some steps take. Its values reach the step as text, in `Step.options`."""

    about: str
    choices: tuple[str, ...] = ()
    is_single: bool = False


@dataclass(frozen=True)
class StepKind:
    """One kind of step.

    Attributes:
        runner: its class, as `module.Class` under `ner_rules.engine.steps`.
        keys: which of the common keys `labels`, `label` and `weight` it takes.
        options: its other keys.
        default_label: the label that it gives, if not that of the entity it starts from.
        action: "add" or "veto".
        relabels: it may take over any whole entity, and not only free tokens and candidates.
        confirms: it takes over an entity that has the right label too, to pass on its concept id.
        match: what its spans give as their `match`.
        only_annotates: it proposes nothing and only sets attributes, so it may run where no entity is known.
        chooses_concepts: it may change the concept id of a gazetteer's hit.
        finds_sections: rules in later phases may test `section=`.
    """

    runner: str
    keys: tuple[str, ...] = ("labels",)
    options: Mapping[str, StepOption] = field(default_factory=dict)
    default_label: str | None = None
    action: str = "add"
    relabels: bool = False
    confirms: bool = False
    match: str | None = None
    only_annotates: bool = False
    chooses_concepts: bool = False
    finds_sections: bool = False


STEPS = {
    "aliases": StepKind(
        "aliases.Aliases",
        ("labels", "weight"),
        {
            "forms": StepOption("The aliases to look for.", ALIAS_FORMS),
            "designators": StepOption("Words that an alias may leave off the end of a name."),
        },
    ),
    "abbreviations": StepKind(
        "abbreviations.Abbreviations", ("labels", "weight"), relabels=True, confirms=True, match="abbreviation"
    ),
    "one_label": StepKind("consistency.OneLabel", relabels=True),
    "common_words": StepKind("consistency.CommonWords", ("label", "weight"), default_label="_COMMON"),
    "support": StepKind("support.Support", action="veto", chooses_concepts=True),
    "sections": StepKind("sections.Sections", only_annotates=True, finds_sections=True),
    "context": StepKind(
        "context.Context",
        options={"cues": StepOption("A file of cues for the context step.", is_single=True)},
        only_annotates=True,
    ),
}
