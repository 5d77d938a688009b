"""The options of the commands that read gold: how it is read, which labels count, and how they are scored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from ner_rules.cli import options
from ner_rules.cli.output import Skipped
from ner_rules.document import Corpus
from ner_rules.evaluation.settings import ALL_CRITERIA, DEFAULT_CRITERIA, Settings
from ner_rules.formats.read_corpus import read_corpus, require_gold
from ner_rules.formats.registry import READABLE
from ner_rules.formats.source import Reading

_FORMAT = f"{', '.join(READABLE)}. Recognised if not given."
_REPAIR = "For ill-formed tags: conlleval keeps, discard drops, none refuses."
_TAG_COLUMN = "Of several layers of tags, the one to read: a column's number, or a key."
_TAG_NAMES = "What numbered tags stand for, from 0, as in O,B-PER,I-PER."
_MAP = "Rename labels, before --labels; OLD=O drops one."
_CRITERIA = f"{', '.join(ALL_CRITERIA)} or all. Default: the first four."
_ACE = "min-overlap, wrong-type, wrong-subtype, false-alarm or separator."


@dataclass(frozen=True)
class GoldOptions:
    """How gold and texts are read."""

    gold_format: Annotated[str | None, Option("--gold-format", "--input-format", metavar="NAME", help=_FORMAT)] = None
    repair: Annotated[str, Option("--repair", metavar="MODE", help=_REPAIR)] = "conlleval"
    encoding: options.Encoding = None
    text_column: options.TextColumn = None
    tag_column: Annotated[str | None, Option("--tag-column", metavar="NAME", help=_TAG_COLUMN)] = None
    tag_names: Annotated[list[str] | None, Option("--tag-names", metavar="A,B", help=_TAG_NAMES)] = None

    def reading(self, expects: Literal["gold", "text"] = "gold") -> Reading:
        names = tuple(name.strip() for given in self.tag_names or () for name in given.split(","))
        return Reading(self.gold_format, self.encoding, self.repair, self.text_column, expects, self.tag_column, names)

    def gold(self, paths: Iterable[Path]) -> Corpus:
        return Corpus.joined([require_gold(read_corpus(path, self.reading())) for path in paths])

    def texts_or_gold(self, paths: Iterable[Path], skipped: Skipped) -> Corpus:
        """Read texts with any spans that they have, skipping bad files. The command ends if none can be read."""
        corpus = Corpus.joined([read_corpus(path, self.reading("text"), skipped) for path in paths])
        if not corpus.files:
            skipped.exit_if_any(2)
        return corpus

    def predictions(self, paths: Iterable[Path], format: str | None) -> Corpus:
        reading = replace(self.reading(), format=format, text_column=None, tag_column=None)
        return Corpus.joined([read_corpus(path, reading) for path in paths])


@dataclass(frozen=True)
class LabelOptions:
    """Which labels count, and under which names."""

    labels: options.Labels = None
    label_map: Annotated[list[str] | None, Option("--map", metavar="OLD=NEW,...", help=_MAP)] = None

    def keywords(self) -> dict[str, Any]:
        """Return the options as the public functions take them."""
        return {"labels": options.names(self.labels), "label_map": options.pairs("--map", self.label_map)}

    def settings(self) -> Settings:
        """Return the options checked, so that a command can refuse them before it reads anything."""
        return Settings.of(**self.keywords())


@dataclass(frozen=True)
class ScoreOptions(LabelOptions):
    """How spans are matched and scored."""

    criteria: Annotated[list[str] | None, Option("--criteria", metavar="A,B", help=_CRITERIA)] = None
    ids: Annotated[bool, Option("--ids", help="Also require the right concept id.")] = False
    ace: Annotated[list[str] | None, Option("--ace", metavar="NAME=X,...", help=_ACE)] = None
    ace_weights: Annotated[list[str] | None, Option(metavar="LABEL=X,...", help="Default: 1 for all.")] = None

    def keywords(self) -> dict[str, Any]:
        labelling, criteria = super().keywords(), options.names(self.criteria) or DEFAULT_CRITERIA
        ace: dict[str, Any] = options.pairs("--ace", self.ace)
        if self.ace_weights:
            ace["weights"] = options.pairs("--ace-weights", self.ace_weights)
        return {**labelling, "criteria": criteria, "ace": ace, "ids": self.ids}
