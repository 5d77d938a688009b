"""Edits YAML as text, so that comments, order and line ends stay.

`put`, `append` and `remove` return the edited text. Each parses its result, and raises an `Error` if that is not the
change that was meant.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

import yaml

from ner_rules.errors import Error
from ner_rules.files.lines import line_end

Keys = Sequence[str | int]

_ONE_LINE: dict[str, Any] = {"allow_unicode": True, "width": 10**9, "sort_keys": False}


class _Dumper(yaml.SafeDumper):
    """Writes scalars such as `no` and `12` without quotes, since a pack reads every scalar as text."""

    yaml_implicit_resolvers = {}  # noqa: RUF012


def flow(value: object) -> str:
    """Return a value as YAML on one line, in flow style."""
    return str(yaml.dump([value], Dumper=_Dumper, default_flow_style=True, **_ONE_LINE)).strip()[1:-1]


def key_line(key: str, value: str) -> str:
    """Return a line of a block mapping, where a comma or a bracket needs no quotes."""
    return str(yaml.dump({key: value}, Dumper=_Dumper, default_flow_style=False, **_ONE_LINE)).strip()


def load(text: str) -> Any:
    """Parse YAML with every scalar as text."""
    return yaml.load(text, Loader=yaml.BaseLoader)


def put(text: str, keys: Keys, key: str, value: Any) -> str:
    """Set a key of the mapping that `keys` lead to."""
    mapping = _node(text, keys)
    for name, old in mapping.value:
        if name.value == key:
            edited = _spliced(text, name.end_mark.index, _end(text, old), f": {flow(value)}")
            break
    else:
        edited = _extended(text, mapping, {key: value})
    return _checked(text, edited, keys, lambda old: {**old, key: value})


def append(text: str, keys: Keys, item: Any) -> str:
    """Add an item to the list that `keys` lead to, which is a sequence or a string with an item on each line."""
    node = _node(text, keys)
    if isinstance(node, yaml.SequenceNode):
        return _checked(text, _extended(text, node, [item]), keys, lambda old: [*old, item])
    if getattr(node, "style", None) == "|":
        end = _end(text, node)
        indent = re.match(" *", text[_line_start(text, end) :])
        edited = _with_lines(text, end, [item], len(indent[0]) if indent else 0)
        return _checked(text, edited, keys, lambda old: [*_items(old), item])
    old = _items(_at(load(text), keys))
    return put(text, keys[:-1], str(keys[-1]), [*old, item])


def remove(text: str, keys: Keys, phrase: str) -> str:
    """Remove the first occurrence of a phrase from the list that `keys` lead to."""
    node = _node(text, keys)
    items = node.value if isinstance(node, yaml.SequenceNode) else []
    item = next((item for item in items if item.value.strip() == phrase), None)
    if item is not None and node.flow_style:
        start, end = item.start_mark.index, item.end_mark.index
        after, before = re.compile(r" *, *").match(text, end), re.search(r", *\Z", text[:start])
        edited = _spliced(text, before.start() if before and not after else start, after.end() if after else end, "")
    else:
        line = re.compile(rf"(?<=[\r\n]) +{re.escape(phrase)} *(?=[\r\n]|\Z)").search(text, node.start_mark.index)
        at = item.start_mark.index if item is not None else line.start() if line else 0
        edited = _spliced(text, _line_start(text, at), _next_line(text, at), "")

    def without(old: Any) -> list[str]:
        rest = _items(old)
        return rest[: rest.index(phrase)] + rest[rest.index(phrase) + 1 :]

    return _checked(text, edited, keys, without)


def _items(value: Any) -> list[Any]:
    """Return the items of a sequence, or the lines of a string, as a pack reads them."""
    if isinstance(value, str):
        return [line.strip() for line in value.split("\n") if line.strip()]
    return [value] if isinstance(value, dict) else [item.strip() if isinstance(item, str) else item for item in value]


def _at(data: Any, keys: Keys) -> Any:
    for key in keys:
        data = data[key]
    return data


def _checked(text: str, edited: str, keys: Keys, change: Callable[[Any], Any]) -> str:
    """Return `edited` if it parses as `text` with only `change` applied to the value at `keys`; else raise an Error."""
    try:
        expected, found, path = [load(text + "\n")], [load(edited + "\n")], [0, *keys]
        wanted = change(_at(expected, path))
        is_right = wanted in (_at(found, path), _items(_at(found, path))) or _items(wanted) == _items(_at(found, path))
        _at(expected, path[:-1])[path[-1]] = _at(found, path)
        if is_right and expected == found:
            return edited
    except (yaml.YAMLError, LookupError, TypeError, ValueError):
        pass
    raise Error("its YAML is laid out in a way that cannot be edited safely; make this change in an editor")


def _node(text: str, keys: Keys) -> Any:
    node: Any = yaml.compose(text, Loader=yaml.BaseLoader)
    for key in keys:
        node = (
            node.value[key] if isinstance(key, int) else next(child for name, child in node.value if name.value == key)
        )
    return node


def _last_child(node: Any) -> Any:
    return node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]


def _end(text: str, node: Any) -> int:
    """Return the offset after a node's last character. Its end mark lies past any comments and blank lines after it."""
    while not isinstance(node, yaml.ScalarNode) and not node.flow_style:
        node = _last_child(node)
    return len(text[: node.end_mark.index].rstrip())


def _extended(text: str, node: Any, more: dict[str, Any] | list[Any]) -> str:
    """Return the text with more keys or items at the end of a mapping or sequence, in the node's style."""
    if node.flow_style:
        at = _end(text, _last_child(node)) if node.value else node.start_mark.index + 1
        separator = ", " if node.value else ""
        return _spliced(text, at, at, separator + flow(more)[1:-1])
    first = (node.value[0][0] if isinstance(node, yaml.MappingNode) else node.value[0]).start_mark.index
    first = first if isinstance(node, yaml.MappingNode) else text.rindex("-", 0, first)
    indent = len(text[_line_start(text, first) : first].removeprefix("\ufeff"))
    return _with_lines(text, _end(text, node), _block(more), indent)


def _nests(value: Any) -> bool:
    """Does the value hold a mapping, at any depth?"""
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(isinstance(child, dict) or _nests(child) for child in children)


def _block(value: dict[str, Any] | list[Any]) -> list[str]:
    """Return lines of YAML: values that hold mappings in block style, and every other value on one line."""
    lines = []
    if isinstance(value, dict):
        for key, child in value.items():
            nested = [f"  {line}" for line in _block(child)] if _nests(child) else []
            lines += [f"{key}:", *nested] if nested else [f"{key}: {flow(child)}"]
        return lines
    for child in value:
        first, *rest = _block(child) if _nests(child) else [flow(child)]
        lines += [f"- {first}", *(f"  {line}" for line in rest)]
    return lines


def _with_lines(text: str, at: int, lines: list[str], indent: int) -> str:
    """Insert indented lines after the line that holds the offset `at`."""
    at += len(re.split("[\r\n]", text[at:], maxsplit=1)[0])
    return _spliced(text, at, at, "".join(line_end(text) + " " * indent + line for line in lines))


def _line_start(text: str, at: int) -> int:
    return max(text.rfind("\n", 0, at), text.rfind("\r", 0, at)) + 1


def _next_line(text: str, at: int) -> int:
    found = re.compile(r"\r\n?|\n").search(text, at)
    return found.end() if found else len(text)


def _spliced(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new + text[end:]
