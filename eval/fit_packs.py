"""Fits the weights of a shipped pack to the parts of its corpora that are not held out, and edits its files.

python -m eval.fit_packs CORPORA --pack en

The fit is held near the present numbers, so each further run moves them a little further toward this gold.
"""

import math
from pathlib import Path

import ner_rules
from eval import corpora
from eval.accuracy import languages, name_corpora

RULES = Path(__file__).parent.parent / "rules"
# multiNER is left out: its reports were flattened from tables, and are too unlike the text that `en` is for.
ENGLISH_CORPORA = ("Re-DocRED", "WikiGold", "EWT", "CrossNER", "BTC")
MOST_NAMES = 4000  # from each


def english_gold(folder):
    """Return the studied documents. Of a large corpus only a share is taken, so that its conventions do not prevail."""
    parts, documents = name_corpora.read(folder), []
    for name in ENGLISH_CORPORA:
        studied = parts[name].studied
        names = sum(span.label in name_corpora.NAMES for document in studied for span in document.spans)
        documents += studied[:: math.ceil(names / MOST_NAMES)]
    return documents


if __name__ == "__main__":
    parser = corpora.folder_argument(__doc__)
    parser.add_argument("--pack", choices=["en", *languages.FILES], required=True)
    arguments = parser.parse_args()
    folder, pack = arguments.corpora, arguments.pack
    gold = english_gold(folder) if pack == "en" else languages.parts(folder, pack).studied
    result = ner_rules.fit(
        gold, pack=RULES / pack, in_place=True, base_votes=False, keep_margins=True, folds=0, labels=name_corpora.NAMES
    )
    print(f"{len(result.weights)} weights changed")
