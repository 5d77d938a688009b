"""The classic supervised taggers, to compare rules with.

docs/reference/methods.md says where each differs from its paper.
Each method is a module with a function `tag`, which trains on a `Task` and returns a tag for each new token.
"""

METHODS = ("hmm", "trees", "maxent", "svm", "crf")
