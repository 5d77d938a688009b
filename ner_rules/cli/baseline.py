"""`ner-rules baseline`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ner_rules.baselines import METHODS
from ner_rules.cli import options, scoring
from ner_rules.cli.output import as_data, check_output, results
from ner_rules.cli.progress import Stages
from ner_rules.formats import registry
from ner_rules.formats.compression import plain_name
from ner_rules.formats.losses import Losses
from ner_rules.tuning import lessons


def baseline(
    method: Annotated[str, Argument(metavar="METHOD", help=f"{', '.join(METHODS)}.")],
    input_path: Annotated[
        Path, Argument(metavar="INPUT", readable=False, help="Text, or gold whose spans are ignored.")
    ],
    train: Annotated[list[Path], Option(metavar="GOLD", help="The gold to train on; repeatable.")],
    output: options.Output = None,
    packs: options.Packs = None,
    lists: options.Lists = None,
    case: options.Case = None,
    ignore_case: options.IgnoreCase = False,
    match: options.Match = None,
    labels: options.Labels = None,
    label_map: options.LabelMap = None,
    caseless: options.Caseless = False,
    two_stage: Annotated[bool, Option("--two-stage", help="Let a second CRF read the output of the first.")] = False,
    gold_format: scoring.GoldFormat = None,
    repair: scoring.Repair = "conlleval",
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
) -> None:
    """Train a classic supervised tagger and tag INPUT, as JSONL for compare. No model is stored.

    With -r or -g, the pack's lists and entities are features too.

    \b
    Example:
      ner-rules baseline crf --train train.conll dev.conll -o crf.jsonl
      ner-rules compare dev.conll my-pack/ crf.jsonl
    """
    from ner_rules.baselines import run  # NumPy and SciPy are slow to import

    run.check(method.lower(), two_stage)
    pack = options.optional_extractor(packs, lists, case, ignore_case, match)
    gold = scoring.read_gold(train, gold_format, encoding, repair)
    texts = registry.read_texts_or_gold(input_path, None, encoding, text_column)
    inputs = [*gold.files, *texts.files, *(pack._pack.files if pack else ())]
    check_output(output, inputs)
    lesson = lessons.lesson(gold, scoring.settings(None, labels, label_map))
    lessons.warn_of_overlap(lesson, texts)
    documents = lessons.in_pieces(list(map(lessons.transcript, lesson)) if caseless else lesson, 20)
    with Stages(f"training {method}") as bar:
        bar.pulse()
        tagged = run.baseline(method.lower(), documents, texts, pack, two_stage)
    with results(output, inputs) as stream:
        format = registry.SUFFIXES.get(plain_name(output).suffix.lower() if output else "", "jsonl")
        registry.WRITERS[format](tagged, as_data(stream), losses := Losses())
    losses.report(format)
