"""The classic supervised taggers, to compare rules with. docs/learning.md says where each differs from its paper."""

METHODS = ("hmm", "trees", "maxent", "svm", "crf")
