"""Print precision, recall and F1 as a Markdown table. Without corpora, only the project's own gold is scored."""

import warnings
from pathlib import Path

import corpora
import ner_rules

NAMES = ["PER", "ORG", "LOC"]


def row(name, gold, extractor, labels=None):
    report = ner_rules.evaluate(ner_rules.read(gold), extractor, labels=labels)
    exact, overlap = report["exact"].micro, report["overlap"].micro
    figures = (exact.precision, exact.recall, exact.f1, overlap.precision, overlap.recall, overlap.f1)
    return [name, f"{exact.gold:,}", *(f"{figure:.3f}" for figure in figures)]


def main():
    folder = corpora.folder_argument(__doc__).parse_args().corpora
    warnings.simplefilter("ignore", ner_rules.InputWarning)
    english = ner_rules.load("en")
    rows = [row("`en`, own gold (model-labelled), all labels", Path(__file__).parent / "gold/general.txt", english)]
    if folder:
        dictionary = ner_rules.load(gazetteers=folder / corpora.AUTONER_DICTIONARY, case="smart")
        rows += [
            row("`en`, WikiGold, PER ORG LOC", folder / corpora.WIKIGOLD, english, NAMES),
            row("`en`, UNER English-EWT dev, PER ORG LOC", folder / corpora.EWT_DEV, english, NAMES),
            row("`en`, SEC filings, PER ORG LOC", folder / corpora.SEC_FILINGS, english, NAMES),
            row("`en`, WikiWars, DATE TIME", folder / "numeric/wikiwars.jsonl", english, ["DATE", "TIME"]),
            row("`en`, Recognizers-Text, MONEY", folder / "numeric/money.jsonl", english, ["MONEY"]),
            row("AutoNER dictionary, `--case smart`, BC5CDR dev", folder / corpora.BC5CDR_DEV, dictionary),
        ]
    corpora.print_table(["System and data", "Gold", "Exact P", "R", "F1", "Overlap P", "R", "F1"], rows)


if __name__ == "__main__":
    main()
