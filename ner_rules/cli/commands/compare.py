"""`ner-rules compare`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument

import ner_rules
from ner_rules.cli import options
from ner_rules.cli.options.gold import GoldOptions, ScoreOptions
from ner_rules.cli.options.groups import Without
from ner_rules.cli.options.packs import PackOptions
from ner_rules.cli.options.report import ReportOptions
from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error, suggest
from ner_rules.evaluation.comparison import Comparison
from ner_rules.evaluation.display.comparison import describe
from ner_rules.evaluation.mistakes import Outcome, without_held_out
from ner_rules.integrations.peers import run_flashtext, run_spacy
from ner_rules.packs.entityruler.pattern_files import is_ruler_file
from ner_rules.packs.locate import is_pack, neighbours, shipped

_KINDS = "a pack, a file of predictions, list:LIST, flashtext:LIST or spacy:MODEL"


def compare(
    gold_path: Annotated[Path, Argument(metavar="GOLD", readable=False, help="An annotated file or folder.")],
    systems: Annotated[list[str], Argument(metavar="SYSTEM...", help=f"Each {_KINDS}. LIST is as for -g.")],
    *,
    rules: Annotated[PackOptions, Without("packs")],
    scoring: ScoreOptions,
    top: options.Top = 5,
    seed: options.Seed = 0,
    report: ReportOptions,
    files: GoldOptions,
    pred_format: options.PredFormat = None,
) -> None:
    """Score systems side by side: what each fixed and broke against the first, and whether that is chance.

    -g and --until go with every pack, and --case with every list.

    \b
    Examples:
      ner-rules compare dev.conll en my-pack/ theirs.jsonl
      ner-rules compare dev.conll flashtext:DRUG=drugs.txt list:DRUG=drugs.txt -i
    """
    scoring.settings()
    gold = files.gold([gold_path])
    inputs = list(gold.files)

    def load(name: str) -> Extractor | Corpus:
        kind, _, argument = name.partition(":")
        if kind == "spacy" and argument:
            return Corpus(run_spacy(argument, gold))
        if kind in ("list", "flashtext") and argument:
            extractor = replace(rules, gazetteers=[argument], until=None).load()
            inputs.extend(extractor.pack.files)
            (gazetteer,) = extractor.pack.phases[0].gazetteers
            return extractor if kind == "list" else Corpus(run_flashtext(gazetteer, gold))
        if is_pack(name) or is_ruler_file(Path(name)):
            # Without -g, the options of lists are meant for the other systems.
            chosen = rules if rules.gazetteers else replace(rules, case=None, ignore_case=False, match=None)
            extractor = replace(chosen, packs=[name]).load()
            inputs.extend(extractor.pack.files)
            return extractor
        if not Path(name).exists():
            hint = suggest(Path(name).name, [*shipped(), *neighbours(Path(name))], f"a system is {_KINDS}")
            raise Error(f"there is no system {name}; {hint}")
        predicted = files.predictions([Path(name)], pred_format)
        inputs.extend(predicted.files)
        return predicted

    # A system may be compared with itself.
    names = [f"{name} ({place + 1})" if name in systems[:place] else name for place, name in enumerate(systems)]
    result = ner_rules.compare(gold, dict(zip(names, map(load, systems), strict=True)), **scoring.keywords(), seed=seed)
    title = f"Comparison on {gold.name}"
    report.write(inputs, title, result.to_dict, lambda: describe(result, top), outcomes=lambda: _outcomes(result))


def _outcomes(comparison: Comparison) -> dict[str, list[Outcome]] | None:
    """Return the outcomes of each system whose errors can be classified, or None if there is no such system."""
    scorers = {name: report.scorer for name, report in comparison.reports.items()}
    return {
        name: without_held_out(scorer.classified.outcomes(True))
        for name, scorer in scorers.items()
        if scorer.can_classify
    } or None
