"""Fits the weights of `en` to the parts of the English corpora that are not held out, and edits rules/en.

python -m eval.fit_english CORPORA

The fit is held near the present numbers, so each further run moves them a little further toward this gold.
"""

import math
from pathlib import Path

import ner_rules
from eval import corpora
from eval.accuracy import name_corpora

PACK = Path(__file__).parent.parent / "rules/en"
# multiNER is left out: its reports were flattened from tables, and are too unlike the text that `en` is for.
CORPORA = ("Re-DocRED", "WikiGold", "EWT", "CrossNER", "BTC")
MOST_NAMES = 4000  # from each corpus


def gold(folder):
    """Return the studied documents. Of a large corpus only a share is taken, so that its conventions do not prevail."""
    parts, documents = name_corpora.read(folder), []
    for name in CORPORA:
        studied = parts[name].studied
        names = sum(span.label in name_corpora.NAMES for document in studied for span in document.spans)
        documents += studied[:: math.ceil(names / MOST_NAMES)]
    return documents


if __name__ == "__main__":
    folder = corpora.folder_argument(__doc__).parse_args().corpora
    result = ner_rules.fit(
        gold(folder), pack=PACK, in_place=True, base_votes=False, keep_margins=True, folds=0, labels=name_corpora.NAMES
    )
    print(f"{len(result.weights)} weights changed")
