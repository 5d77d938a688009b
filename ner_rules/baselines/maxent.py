"""Maximum entropy (Borthwick et al. 1998; Chieu and Ng 2002): classify each token, then take the best legal path."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from ner_rules.baselines.features import features, one_hot
from ner_rules.baselines.task import BEGIN, CONTINUE, END, Task
from ner_rules.structures.numpy_columns import Array


def tag(task: Task) -> Array:
    matrix = one_hot(features(task), task.known, fewest=2)
    model = LogisticRegression(C=3, solver="newton-cg", tol=1e-5, max_iter=200).fit(matrix[: task.known], task.tags)
    scores = np.full((task.sample.size, 4 * len(task.labels) + 1), -1e9)
    scores[task.known :, model.classes_] = np.log(model.predict_proba(matrix[task.known :]).clip(1e-300))
    label, role = np.divmod(np.arange(scores.shape[1]) - 1, 4)
    is_open, goes_on = np.isin(role, (BEGIN, CONTINUE)), np.isin(role, (CONTINUE, END))
    is_legal = np.where(is_open[:, None], goes_on & (label[:, None] == label), ~goes_on)
    transitions = np.where(is_legal, 0, -np.inf)
    return np.concatenate([_best_path(scores[sentence], transitions) for sentence in task.new_sentences])


def _best_path(scores: Array, transitions: Array) -> Array:
    """Return a sentence's best tags by Viterbi, as if tag 0 (outside) stood before and after the sentence."""
    best, trail = transitions[0] + scores[0], []
    for row in scores[1:]:
        options = best[:, None] + transitions
        trail.append(options.argmax(axis=0))
        best = options.max(axis=0) + row
    path = [(best + transitions[:, 0]).argmax()]
    for choices in reversed(trail):
        path.append(choices[path[-1]])
    return np.array(path[::-1])
