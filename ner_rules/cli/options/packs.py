"""The options that choose packs and lists."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import Option

from ner_rules.cli.options import names, one_of
from ner_rules.cli.options.groups import Without
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.loading import load_extractor
from ner_rules.errors import Error, warn
from ner_rules.packs.locate import default_pack
from ner_rules.packs.model import CASES, LINE_BREAKS
from ner_rules.packs.options import LoadOptions, iso_day
from ner_rules.packs.plugins import Plugins

_PACKS = "A shipped pack, a YAML file or a folder with pack.yaml; repeatable."
_LISTS = "A list, table or ontology; repeatable. Runs first."
_MATCH = "Match -g lists loosely too: joined, stem (or stem=LANGUAGE), fuzzy, reorder, abbreviations."
_OVERLAPS = "Which overlapping match is kept: longest, leftmost or all."
_LINE_BREAKS = "auto (default) judges each break; wrap takes all for spaces; break ends a line at each."
_PLUGIN = "Run this file, whose functions rules may name under validate and value; repeatable."
_TODAY = "The day of writing, as 2024-03-15, which gives relative dates their values."
_LANGUAGE = "The text's language: a code such as de or pt-BR, or a language file. Default: the pack's, or en."

Language = Annotated[str | None, Option("--language", metavar="CODE", help=_LANGUAGE)]


@dataclass(frozen=True)
class CaseOptions:
    case: Annotated[
        str | None, Option("--case", metavar="MODE", help="How lists match: exact (default), smart or ignore.")
    ] = None
    ignore_case: Annotated[bool, Option("-i", "--ignore-case", help="Short for --case ignore.")] = False

    @property
    def mode(self) -> str | None:
        """The case mode that was asked for, or None to leave it to each gazetteer's format."""
        mode = one_of("--case", self.case, CASES) if self.case else None
        if self.ignore_case and mode not in (None, "ignore"):
            raise Error(f"-i contradicts --case {mode}; give one of them")
        return "ignore" if self.ignore_case else mode


@dataclass(frozen=True)
class _Sources:
    packs: Annotated[list[str] | None, Option("-r", "--rules", metavar="PACK", help=_PACKS)] = None
    gazetteers: Annotated[list[str] | None, Option("-g", "--gazetteer", metavar="[LABEL=]FILE", help=_LISTS)] = None


@dataclass(frozen=True)
class PackOptions(CaseOptions, _Sources):
    language: Language = None
    match: Annotated[list[str] | None, Option("--match", metavar="A,B", help=_MATCH)] = None
    overlaps: Annotated[str, Option("--overlaps", metavar="MODE", help=_OVERLAPS)] = "longest"
    until: Annotated[str | None, Option("--until", metavar="PHASE", help="Stop after this phase.")] = None
    line_breaks: Annotated[str | None, Option("--line-breaks", metavar="MODE", help=_LINE_BREAKS)] = None
    today: Annotated[str | None, Option("--today", metavar="DATE", help=_TODAY)] = None
    plugins: Annotated[list[str] | None, Option("--plugin", metavar="FILE.py", help=_PLUGIN)] = None

    @property
    def name(self) -> str:
        packs = (Path.cwd().name if pack == "." else pack for pack in self.packs or ())
        return " + ".join([*(self.gazetteers or ()), *packs]) or str(default_pack(self.language))

    @property
    def paths(self) -> tuple[tuple[str | None, Path], ...]:
        return tuple(map(labelled_path, self.gazetteers or ()))

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(kind.lower() for kind in names(self.match) or ())

    def warn_if_idle(self) -> None:
        """Warn of the options that have no effect without a -g gazetteer."""
        if self.mode and not self.gazetteers:
            warn("--case and -i apply only to -g lists; in a pack, set `case:` on the gazetteer")
        if self.match and not self.gazetteers:
            warn("--match applies only to -g lists; in a pack, set `stem`, `fuzzy` and so on for the gazetteer")

    def options(self) -> LoadOptions:
        self.warn_if_idle()
        line_breaks = one_of("--line-breaks", self.line_breaks, LINE_BREAKS) if self.line_breaks else None
        sources = (tuple(self.packs or ()), self.paths)
        today, plugins = iso_day(self.today), Plugins(files=tuple(self.plugins or ()))
        return LoadOptions(
            *sources, self.mode, self.kinds, self.overlaps, self.until, line_breaks, today, plugins, self.language
        )

    def load(self) -> Extractor:
        return load_extractor(self.options())

    def load_if_given(self) -> Extractor | None:
        """Load the packs and gazetteers, or return None if there are none, instead of falling back on `en`."""
        if self.packs or self.gazetteers:
            return self.load()
        self.warn_if_idle()
        return None


StartingPack = Annotated[PackOptions, Without("overlaps", "until", "line_breaks", "today")]


def labelled_path(argument: str) -> tuple[str | None, Path]:
    """Split `[LABEL=]FILE` into its label, or None, and its path."""
    label, equals, file = argument.partition("=")
    before_option = Path(label.rpartition(":")[0])  # the = may be that of FILE:key=value
    if not equals or os.path.lexists(argument) or before_option.suffix or before_option.is_file():
        return None, Path(argument)
    # A shell does not expand ~ in the middle of a word.
    return label.strip() or None, Path(file).expanduser()
