"""`ner-rules baseline`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import ner_rules
from ner_rules.baselines import METHODS
from ner_rules.cli import options
from ner_rules.cli.options.gold import GoldOptions, LabelOptions
from ner_rules.cli.options.groups import Without
from ner_rules.cli.options.packs import StartingPack
from ner_rules.cli.output import chosen_format, write_documents
from ner_rules.cli.progress import Stages
from ner_rules.formats.losses import Losses
from ner_rules.formats.read_corpus import read_corpus
from ner_rules.formats.registry import FORMATS, SUFFIXES, WRITABLE
from ner_rules.formats.writing import check_output


def baseline(
    method: Annotated[str, Argument(metavar="METHOD", help=f"{', '.join(METHODS)}.")],
    input_path: Annotated[
        Path, Argument(metavar="INPUT", readable=False, help="Text, or gold whose spans are ignored.")
    ],
    train: Annotated[list[Path], Option(metavar="GOLD", help="The gold to train on; repeatable.")],
    *,
    output: options.Output = None,
    rules: StartingPack,
    labelling: LabelOptions,
    caseless: options.Caseless = False,
    two_stage: Annotated[bool, Option("--two-stage", help="Let a second CRF read the output of the first.")] = False,
    gold_format: Annotated[str | None, Option(metavar="NAME", help="As --input-format, for the gold.")] = None,
    input_format: options.InputFormat = None,
    files: Annotated[GoldOptions, Without("gold_format")],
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
    format = chosen_format(None, output, WRITABLE, SUFFIXES) or "jsonl"
    pack, gold = rules.load_if_given(), replace(files, gold_format=gold_format, text_column=None).gold(train)
    texts = read_corpus(input_path, replace(files, gold_format=input_format).reading("text"))
    inputs = [*gold.files, *texts.files, *(pack.pack.files if pack else ())]
    check_output(output, inputs)
    with Stages(f"training {method}") as bar:
        bar.pulse()
        tagged = ner_rules.baseline(
            method.lower(), gold, texts, pack, **labelling.keywords(), caseless=caseless, two_stage=two_stage
        )
    losses = Losses()
    lacks = [detail for detail in FORMATS[format].lacks if detail != "rule"]
    write_documents(losses.counting(tagged, lacks), format, output, inputs, losses)
    losses.report(format)
