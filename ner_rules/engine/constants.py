"""The small numbers by which the kernels know actions and outcomes."""

from ner_rules.packs.model import ACTIONS

ADD, VETO, RELABEL, EXTEND, TRIM = map(ACTIONS.index, ("add", "veto", "relabel", "extend", "trim"))

REFUSED = -2  # in place of a label; a veto without one has -1

# What became of a proposal.
FATES = ("stands", "lost", "replaced", "vetoed", "counted")
STANDS, LOST, REPLACED, VETOED, COUNTED = range(len(FATES))

# Besides free tokens, a step may take over a whole candidate, or any whole entity.
TAKES_CANDIDATES, TAKES_ENTITIES = 1, 2

# How a hit differs from its entry, the nearest first.
MATCHES = ("exact", "joined", "stem", "reorder", "fuzzy")
EXACT, JOINED, STEMMED, REORDERED, FUZZY = range(len(MATCHES))

# What a token is to a bag of words. Only the first two enter it.
CONTENT, NUMBER, FILLER, COMMA, POSSESSIVE = range(5)

UNCASED, LOWER, CAPITALISED, UPPER = range(4)

# The fields of an entry in the trie: the next entry at its node, the number of its gazetteer, its row there and
# that row's line, its label, and how many tokens after its first must touch, as in `.NET`.
NEXT, GAZETTEER_ID, ROW, LINE, LABEL, TIGHT = range(6)
