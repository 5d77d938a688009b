"""Print exact precision, recall and F1 as Markdown tables. Without corpora, only the project's own gold is scored."""

import warnings

import ner_rules
from eval import corpora
from eval.accuracy import annotating, dictionaries, english, fitting, growing, languages, learning, names

PARTS = {
    "names": names.tables,
    "english": english.tables,
    "languages": languages.tables,
    "dictionaries": dictionaries.tables,
    "learning": learning.tables,
    "baselines": learning.baseline_tables,
    "fitting": fitting.tables,
    "growing": growing.tables,
    "annotating": annotating.tables,
}


def main():
    parser = corpora.folder_argument(__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="run just this part; repeatable")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", ner_rules.InputWarning)
    for part in arguments.only or PARTS:
        for header, rows in PARTS[part](arguments.corpora):
            if rows:
                corpora.print_table(header, rows)


if __name__ == "__main__":
    main()
