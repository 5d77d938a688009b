"""A linear SVM for each tag (McNamee and Mayfield 2002): a token takes the largest positive margin, if any."""

import numpy as np
from sklearn.svm import LinearSVC

from ner_rules.baselines.features import features, one_hot
from ner_rules.baselines.task import BEGIN, CONTINUE, Task, begin_or_continue
from ner_rules.structures.numpy_columns import Array


def tag(task: Task) -> Array:
    matrix, tags = one_hot(features(task), task.known, fewest=1), begin_or_continue(task.tags)
    choices = np.union1d(tags, [0])
    margins = np.zeros((len(choices), task.sample.size - task.known))
    for row, choice in enumerate(choices[1:], 1):
        model = LinearSVC(C=0.2, random_state=0).fit(matrix[: task.known], tags == choice)
        margins[row] = model.decision_function(matrix[task.known :])
    found = choices[margins.argmax(axis=0)]
    # Tokens are classified independently, so drop each CONTINUE tag whose entity never began.
    for token in np.flatnonzero(found % 4 == 1 + CONTINUE):
        if not token or found[token] - found[token - 1] not in (0, CONTINUE - BEGIN):
            found[token] = 0
    return np.asarray(found)
