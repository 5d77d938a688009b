"""Typed access to a YAML mapping."""

import re
from collections.abc import Mapping, Sequence

from ner_rules.errors import Location, Message, excerpt, suggest
from ner_rules.packs.keys import Key
from ner_rules.packs.loading.yaml_tree import Fields, Items, Scalar, Tree


class Reader:
    """Reads the values of a YAML mapping as text, numbers, options and lists.

    A mistake is added to `problems` and a default is returned, so that one run reports every mistake. `what` names the
    mapping in messages, and `keys` are the keys allowed, or None for any.
    """

    def __init__(self, tree: Tree, what: str, keys: Mapping[str, Key] | None, problems: list[Message]) -> None:
        self.where = tree.where
        self.what = what
        self.keys = keys or {}
        self.problems = problems
        self.values: dict[str, Tree] = {}
        self.misspelt = not isinstance(tree, Fields)
        if not isinstance(tree, Fields):
            example = f"{next(iter(keys))}: ..." if keys else "name: ..."
            problems.append(Message(f"{what} must be a mapping, with keys such as `{example}`", tree.where))
            return
        for key, value in tree.values.items():
            if keys is not None and key not in keys:
                problems.append(Message(f"unknown key {key} in {what}; {suggest(key, keys)}", tree.keys[key]))
                self.misspelt = True
            elif keys is None or not (isinstance(value, Scalar) and not value.text.strip()):
                self.values[key] = value

    def lacks(self, what: str) -> None:
        """Report that the mapping needs `what`, unless a misspelt key has already explained its absence."""
        if not self.misspelt:
            self.problems.append(Message(f"{self.what} needs {what}", self.where))

    def scalar(self, key: str) -> Scalar | None:
        value = self.values.get(key)
        return None if value is None else self._as_scalar(value, key)

    def text(self, key: str) -> str | None:
        scalar = self.scalar(key)
        return scalar.text.strip() if scalar else None

    def option(self, key: str, options: Sequence[str] = ()) -> str | None:
        """Return the value in lower case if it is one of `options`, which default to the key's options."""
        text, options = self.text(key), options or self.keys[key].options
        if text is None or text.lower() in options:
            return text and text.lower()
        if self.keys[key].is_open:
            return text
        self.problems.append(Message(f"{key} cannot be {text}; {suggest(text, options)}", self.values[key].where))
        return None

    def options(self, key: str) -> tuple[str, ...]:
        """Return the listed values that are among the key's options, and report the others."""
        options = self.keys[key].options
        for line in self.lines(key):
            if line.text not in options:
                self.problems.append(
                    Message(f"{key} cannot have {line.text}; {suggest(line.text, options)}", line.where)
                )
        return tuple(line.text for line in self.lines(key) if line.text in options)

    def integer(self, key: str, default: int = 0) -> int:
        text = self.text(key)
        if text is None or re.fullmatch(r"[-+]?\d{1,9}(\.0)?", text):
            return int(float(text or default))
        self.problems.append(Message(f"{key} must be a whole number, not {excerpt(text)}", self.values[key].where))
        return default

    def trees(self, key: str) -> list[Tree]:
        """Return the items of a list. A single value counts as a list of one item."""
        value = self.values.get(key)
        if value is None:
            return []
        return value.items if isinstance(value, Items) else [value]

    def scalars(self, key: str) -> list[Scalar]:
        return [scalar for tree in self.trees(key) if (scalar := self._as_scalar(tree, key))]

    def lines(self, key: str) -> list[Scalar]:
        """Return each line of a string, or of a list of strings."""
        lines = []
        for scalar in self.scalars(key):
            for number, line in enumerate(scalar.text.split("\n")):
                if line.strip():
                    # Only in a block does each line of the text stand on a line of the file.
                    where = Location(scalar.where.file, scalar.where.line + number) if scalar.is_block else scalar.where
                    lines.append(Scalar(where, line.strip()))
        return lines

    def named(self, key: str) -> dict[str, Tree]:
        """Return a mapping whose keys are names that the pack's author chose."""
        return Reader(self.values[key], key, None, self.problems).values if key in self.values else {}

    def named_scalars(self, key: str) -> dict[str, Scalar]:
        """Return a mapping from names that the pack's author chose to texts."""
        return {name: scalar for name, tree in self.named(key).items() if (scalar := self._as_scalar(tree, name))}

    def _as_scalar(self, tree: Tree, key: str) -> Scalar | None:
        if isinstance(tree, Scalar):
            return tree
        self.problems.append(
            Message(f"{key} takes text here; quote a value that starts with [ or {{ or holds `: `", tree.where)
        )
        self.misspelt = True
        return None
