"""The steps that look at a whole document."""

from ner_rules.engine.steps.abbreviations import Abbreviations
from ner_rules.engine.steps.aliases import Aliases
from ner_rules.engine.steps.consistency import CommonWords, OneLabel
from ner_rules.engine.steps.context import Context
from ner_rules.engine.steps.mentions import DocumentStep
from ner_rules.engine.steps.sections import Sections
from ner_rules.engine.steps.support import Support

KINDS: dict[str, type[DocumentStep]] = {
    "aliases": Aliases,
    "abbreviations": Abbreviations,
    "one_label": OneLabel,
    "common_words": CommonWords,
    "support": Support,
    "sections": Sections,
    "context": Context,
}
