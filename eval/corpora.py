"""The public corpora that the measurements use, by their paths in a folder that you supply.

docs/results.md says where each corpus comes from. No public corpus is part of this project.
"""

import argparse
import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

GOLD, SAMPLES = Path(__file__).parent / "gold", Path(__file__).parent / "samples"  # these two are in the project

WIKIGOLD = "wikigold/wikigold-dev.conll"
EWT_DEV = "uner-en-ewt/en_ewt-ud-dev.iob2"
REDOCRED = "redocred/dev.jsonl"
WNUT_DEV = "wnut17/emerging.dev.conll"
BTC = ("btc/f.conll", "btc/g.conll", "btc/h.conll")
WINER = ("winer/2016.jsonl", "winer/2017.jsonl")
GERMEVAL = "germeval/NER-de-dev.tsv"
MULTINER = "multiner-lk/Final_English.txt"
SEC_FILINGS = "sec-filings/FIN5.txt"
BC5CDR_DEV = "bc5cdr/devel.tsv"
BC5CDR_ABSTRACTS = ("bc5cdr/CDR_TrainingSet.PubTator.txt", "bc5cdr/CDR_DevelopmentSet.PubTator.txt")
NCBI_ABSTRACTS = ("ncbi-disease/NCBItrainset_corpus.txt",)
NCBI_TRAIN, NCBI_DEV = "ncbi-disease/train.tsv", "ncbi-disease/devel.tsv"
NCBI_DEV_ABSTRACTS = "ncbi-disease/NCBIdevelopset_corpus.txt"
NCBI_CLASSES = dict.fromkeys(["SpecificDisease", "DiseaseClass", "Modifier", "CompositeMention"], "Disease")
MESH = "mesh/diseases_dictionary_mesh.csv"
DANISH = "uner-da-ddt/da_ddt-ud-dev.iob2"
CHINESE = "uner-zh-gsdsimp/zh_gsdsimp-ud-dev.iob2"
EWT_TRAIN = "uner-en-ewt/en_ewt-ud-train.2022-draft.iob2"
CROSSNER = tuple(
    f"crossner/{domain}-{split}.conll"
    for domain in ("ai", "literature", "music", "politics", "science")
    for split in ("train", "dev", "test")
)
CROSSNER_CLASSES = {
    **dict.fromkeys(["person", "politician", "writer", "musicalartist", "scientist", "researcher"], "PER"),
    **dict.fromkeys(["organisation", "politicalparty", "band", "university"], "ORG"),
    **dict.fromkeys(["location", "country"], "LOC"),
}
RAW_TEXT = ("raw/gap.jsonl", "raw/onestop.jsonl", "raw/state-of-the-union.jsonl")
AUTONER_DICTIONARY = "autoner/dict_core.txt"


def folder_argument(description: str | None) -> argparse.ArgumentParser:
    """Return a command-line parser that takes the folder of corpora."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", nargs="?", type=Path, help="the folder of public corpora")
    return parser


def abstracts(folder: Path, files: tuple[str, ...]) -> list[str]:
    """Return the title and abstract of each document in PubTator files."""
    content = "".join((folder / file).read_text(encoding="utf-8") for file in files)
    return [" ".join(parts) for parts in re.findall(r"^\d+\|t\|(.*)\n\d+\|a\|(.*)", content, re.MULTILINE)]


def mentions(folder: Path, files: tuple[str, ...]) -> list[str]:
    """Return the distinct mentions in PubTator files."""
    content = "".join((folder / file).read_text(encoding="utf-8") for file in files)
    return sorted(set(re.findall(r"^\d+\t\d+\t\d+\t([^\t]+)\t", content, re.MULTILINE)))


def figures(score) -> list[str]:
    """Return precision, recall and F1 as table cells."""
    return [f"{figure:.3f}" for figure in (score.precision, score.recall, score.f1)]


def print_table(header: list[str], rows: Iterable[list[str]]) -> None:
    """Print a Markdown table, each row as soon as it is ready."""
    for row in chain([header, ["---"] * len(header)], rows):
        print(f"| {' | '.join(row)} |", flush=True)
    print()
