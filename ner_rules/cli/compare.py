"""`ner-rules compare`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from ner_rules.cli import options, scoring
from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error, suggest
from ner_rules.evaluation import comparison
from ner_rules.formats import registry
from ner_rules.integrations.peers import run_flashtext, run_spacy
from ner_rules.packs.locate import is_pack, neighbours, shipped
from ner_rules.packs.ruler import is_ruler_file
from ner_rules.reports.comparison import describe
from ner_rules.tuning.scoring import score

_KINDS = "a pack, a file of predictions, list:LIST, flashtext:LIST or spacy:MODEL"


def compare(
    gold_path: Annotated[Path, Argument(metavar="GOLD", readable=False, help="An annotated file or folder.")],
    systems: Annotated[list[str], Argument(metavar="SYSTEM...", help=f"Each {_KINDS}. LIST is as for -g.")],
    lists: options.Lists = None,
    case: options.Case = None,
    ignore_case: options.IgnoreCase = False,
    match: options.Match = None,
    overlaps: options.Overlaps = "longest",
    until: options.Until = None,
    criteria: scoring.Criteria = None,
    labels: options.Labels = None,
    label_map: options.LabelMap = None,
    ids: scoring.Ids = False,
    ace: scoring.Ace = None,
    ace_weights: scoring.AceWeights = None,
    top: scoring.Top = 5,
    seed: scoring.Seed = 0,
    format: scoring.ReportFormat = None,
    output: options.Output = None,
    gold_format: scoring.GoldFormat = None,
    pred_format: scoring.PredFormat = None,
    repair: scoring.Repair = "conlleval",
    encoding: options.Encoding = None,
) -> None:
    """Score systems side by side: what each fixed and broke against the first, and whether that is chance.

    -g and --until go with every pack, and --case with every list.

    \b
    Examples:
      ner-rules compare dev.conll en my-pack/ theirs.jsonl
      ner-rules compare dev.conll flashtext:DRUG=drugs.txt list:DRUG=drugs.txt -i
    """
    format = scoring.report_format(format, output)
    settings = scoring.settings(criteria, labels, label_map, ace, ace_weights, ids)
    gold = scoring.read_gold([gold_path], gold_format, encoding, repair)
    inputs = list(gold.files)

    def load(name: str) -> Extractor | Corpus:
        kind, _, argument = name.partition(":")
        if kind == "spacy" and argument:
            return Corpus(run_spacy(argument, gold))
        if kind in ("list", "flashtext") and argument:
            extractor = options.load_extractor(None, [argument], case, ignore_case, None, match, overlaps)
            inputs.extend(extractor._pack.files)
            (gazetteer,) = extractor._pack.phases[0].gazetteers
            return extractor if kind == "list" else Corpus(run_flashtext(gazetteer, gold))
        if is_pack(name) or is_ruler_file(Path(name)):
            own_case, own_match = (case, match) if lists else (None, None)
            extractor = options.load_extractor(
                [name], lists, own_case, ignore_case and bool(lists), until, own_match, overlaps
            )
            inputs.extend(extractor._pack.files)
            return extractor
        if not Path(name).exists():
            hint = suggest(Path(name).name, [*shipped(), *neighbours(Path(name))], f"a system is {_KINDS}")
            raise Error(f"there is no system {name}; {hint}")
        predicted = registry.read(Path(name), pred_format, encoding, repair)
        inputs.extend(predicted.files)
        return predicted

    # A system may be compared with itself.
    names = [f"{name} ({place + 1})" if name in systems[:place] else name for place, name in enumerate(systems)]
    reports = {
        name: score(gold, load(system), settings, name=name) for name, system in zip(names, systems, strict=True)
    }
    result = comparison.compare(reports, seed)
    title = f"Comparison on {gold.name}"
    scoring.write_report(format, output, inputs, title, result.to_dict, lambda: describe(result, top))
