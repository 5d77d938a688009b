"""The integer constants that the kernels share: actions, outcomes, kinds of match, and the fields of a trie entry."""

from ner_rules.packs.model import ACTIONS

ADD, VETO, RELABEL, EXTEND, TRIM = map(ACTIONS.index, ("add", "veto", "relabel", "extend", "trim"))

REFUSED = -2  # what `Proposals.admit` returns in place of a label; -1 is taken, by a veto of every label

# What became of a proposal.
FATES = ("stands", "lost", "replaced", "vetoed", "counted")
STANDS, LOST, REPLACED, VETOED, COUNTED = range(len(FATES))

# Besides free tokens, a step may take over a whole candidate, or any whole entity.
TAKES_CANDIDATES, TAKES_ENTITIES = 1, 2

# How a hit differs from its entry, the nearest first.
MATCHES = ("exact", "joined", "stem", "reorder", "fuzzy")
EXACT, JOINED, STEMMED, REORDERED, FUZZY = range(len(MATCHES))

# A token's role in reordered matching. Only the first two kinds enter the bag of words.
CONTENT, NUMBER, FILLER, COMMA, POSSESSIVE = range(5)

# The case of a word.
UNCASED, LOWER, CAPITALISED, UPPER = range(4)

# The fields of an entry in the trie: the next entry at its node, the number of its gazetteer, its row there and
# that row's line, its label, and how many tokens after its first must touch, as in `.NET`.
NEXT, GAZETTEER_ID, ROW, LINE, LABEL, TIGHT = range(6)

# The bits of the gap between two tokens. In a pattern's condition on a gap, WORD_EDGE waives the word edge, and each
# other bit is demanded.
TOUCHING, WORD_EDGE, SENTENCE_EDGE, LINE_EDGE, COLUMN_EDGE = 1, 2, 4, 8, 16
GAP_KINDS = 32
