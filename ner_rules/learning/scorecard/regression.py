"""Multinomial logistic regression in which each feature has a weight for a single class, as a vote has."""

import numpy as np

from ner_rules.structures.numpy_columns import Array

RIDGE = 1.0  # the L2 penalty on a weight, in log odds
POINTS = 4  # whole points of weight for one unit of log odds


class Regression:
    """A model that grows a feature at a time. The first features are the classes' biases, which every row has.

    Attributes:
        wanted: by row and class, the chance that the model should give.
        importance: by row, how much it counts.
        offset: by row and class, the log odds that it has before any feature.
        features: by feature and row, 1 if the row has the feature.
        targets, weights: by feature, its class and its weight in log odds.
    """

    def __init__(self, wanted: Array, importance: Array, offset: Array) -> None:
        self.wanted, self.importance, self.offset = wanted, importance, offset
        classes = offset.shape[1]
        self.features = np.ones((classes, len(wanted)), dtype=np.float32)
        self.targets = np.arange(classes)
        self.weights = np.zeros(classes)
        self.fit(8)

    def add(self, passes: Array, target: int) -> None:
        """Add a feature, and move all the weights toward their best values."""
        self.features = np.vstack([self.features, passes.astype(np.float32)])
        self.targets, self.weights = np.append(self.targets, target), np.append(self.weights, 0)
        self.fit(2 if len(self.weights) < 20 else 1)

    def slopes(self) -> Array:
        """Return by row the gradient of the log likelihood for each class, and then the curvature for each."""
        chances = self.chances()
        return np.asarray(np.hstack([self.wanted - chances, chances * (1 - chances)]) * self.importance[:, None])

    def fit(self, steps: int, is_free: Array | None = None) -> None:
        """Take steps of Newton's method on the weights that are free, which by default are all."""
        free = np.arange(len(self.weights)) if is_free is None else np.flatnonzero(is_free)
        features, targets = self.features[free], self.targets[free]
        ridge = np.where(free < self.offset.shape[1], 0.01, RIDGE)
        for _ in range(steps):
            chances = self.chances()
            errors = ((self.wanted - chances) * self.importance[:, None]).astype(np.float32)
            gradient = (features @ errors)[np.arange(len(free)), targets] - ridge * self.weights[free]
            roots = np.sqrt(chances * self.importance[:, None]).T.astype(np.float32)
            single = features * roots[targets]
            double = single * np.sqrt(chances.T).astype(np.float32)[targets]
            hessian = (single @ single.T) * (targets[:, None] == targets) - double @ double.T + np.diag(ridge)
            step = np.linalg.solve(hessian, gradient)
            self.weights[free] += step / max(1, np.abs(step).max(initial=0) / 2.5)

    def rounded(self) -> Array:
        """Return the weights in whole points. Those nearest a whole point are fixed first, and the rest refitted."""
        is_free = np.ones(len(self.weights), dtype=bool)
        self.fit(2)
        for nearness in (0.15, 0.3, 0.5):
            points = self.weights * POINTS
            fixed = is_free & (np.abs(points - points.round()) <= nearness)
            fixed[: self.offset.shape[1]] = False
            self.weights[fixed], is_free[fixed] = points[fixed].round() / POINTS, False
            self.fit(1, is_free)
        return np.asarray((self.weights * POINTS).round().astype(np.int64))

    def chances(self) -> Array:
        """Return by row the chance of each class."""
        by_class = np.zeros((len(self.weights), self.offset.shape[1]), dtype=np.float32)
        by_class[np.arange(len(self.weights)), self.targets] = self.weights
        odds = self.offset + self.features.T @ by_class
        odds = np.exp(odds - odds.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))
