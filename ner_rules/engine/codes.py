"""The small numbers by which the kernels know actions and outcomes."""

from ner_rules.packs.model import ACTIONS

ADD, VETO, RELABEL, EXTEND, TRIM = map(ACTIONS.index, ("add", "veto", "relabel", "extend", "trim"))

REFUSED = -2  # in place of a label; a veto without one has -1

# What became of a proposal.
FATES = ("stands", "lost", "replaced", "vetoed")
STANDS, LOST, REPLACED, VETOED = range(len(FATES))
