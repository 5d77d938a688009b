"""Writes fitted numbers into a pack's own files, keeping their comments and layout.

A pack's own files are its main file and those that it includes. A parent may have other children, so it is never
edited: its votes get their new weights under `weights`.
"""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import yaml

from ner_rules.errors import Error, InputError, option
from ner_rules.files.atomic import replacing
from ner_rules.files.lines import line_end
from ner_rules.files.paths import cannot
from ner_rules.learning.fitting.changes import PackChanges
from ner_rules.packs.editing import yaml_edit
from ner_rules.packs.editing.yaml_edit import Keys
from ner_rules.packs.loading.assemble import own_files
from ner_rules.packs.locate import PathLike, find_pack, is_shipped, names_shipped
from ner_rules.text.shipped_data import DATA

Place = tuple[Path, Keys, dict[str, Any]]  # a file, the keys that lead to a mapping in it, and that mapping


def editable_files(pack: PathLike) -> dict[Path, str]:
    """Return the text of each of the pack's own files, the main file last, or raise an error if it cannot be edited."""
    main = find_pack(pack)
    if is_shipped(main) and (names_shipped(pack) or not (DATA / "pyproject.toml").is_file()):
        raise Error(
            f"{pack} comes with ner-rules, and is not edited; leave out {option('in_place', True)}, "
            "and name a folder for a pack that extends it"
        )
    return {path: _text_of(path) for path in own_files(main) if is_shipped(main) or not is_shipped(path)}


def edit(pack: PathLike, changes: PackChanges) -> list[Path]:
    """Make the changes in the pack's own files, and return those that changed. If any change fails, none is made."""
    old = editable_files(pack)
    editor = _Editor(old)
    for name, weight in changes.weights.items():
        editor.set_weight(name, weight)
    for name, margin in changes.margins.items():
        editor.set_margin(name, margin)
    for rule in changes.rules:
        editor.add_rule(changes.last_phase, rule)
    changed = [path for path, text in editor.texts.items() if text != old[path]]
    with ExitStack() as drafts:  # every draft is written before any replaces its file
        for path in changed:
            stream = drafts.enter_context(replacing(path))
            stream.write(editor.texts[path])
            stream.flush()
    return changed


def _text_of(path: Path) -> str:
    try:
        return path.read_bytes().decode()
    except OSError as error:
        raise cannot("read", path, error) from None
    except UnicodeDecodeError:
        raise InputError("only a file in UTF-8 can be edited in place; convert it", path) from None


class _Editor:
    """Edits the texts of a pack's own files in memory."""

    def __init__(self, texts: Mapping[Path, str]) -> None:
        self.texts = dict(texts)
        self.parsed = {path: _parsed(path, text) for path, text in texts.items()}
        self.main = list(texts)[-1]

    def set_weight(self, name: str, weight: int) -> None:
        """Change a weight where it is set. That of a parent's vote, and a 0, go under `weights` in the main file."""
        for path, pack in self.parsed.items():
            if name in (pack.get("weights") or {}):
                self._put(path, ["weights"], name, str(weight))
                return
        for path, keys, voter in self._voters():
            if weight and (voter.get("id") or voter["name"]).strip() == name:
                self._put(path, keys, "weight", str(weight))
                return
        if self.parsed[self.main].get("weights"):
            self._put(self.main, ["weights"], name, str(weight))
        elif not self._begin_weights(name, weight):
            self._put(self.main, [], "weights", {name: str(weight)})

    def set_margin(self, name: str, margin: int) -> None:
        """Change a margin in the last file that sets it, since that file decides."""
        places = self._places_of(name)
        path, keys, _ = ([place for place in places if "margin" in place[2]] or places)[-1]
        self._put(path, keys, "margin", str(margin))

    def add_rule(self, name: str, rule: Mapping[str, str]) -> None:
        path, keys, _ = self._places_of(name)[-1]
        self._add(path, keys, "rules", dict(rule))

    def _places_of(self, name: str) -> list[Place]:
        """Return where the files mention a phase. A parent's phase that none mentions is added to the main file."""
        if places := [place for place in self._phases() if place[2]["name"].strip() == name]:
            return places
        self._add(self.main, [], "phases", {"name": name})
        return self._places_of(name)

    def _phases(self) -> Iterator[Place]:
        for path, pack in self.parsed.items():
            yield from _items((path, [], pack), "phases")

    def _voters(self) -> Iterator[Place]:
        for phase in self._phases():
            yield from (place for place in (phase, *_items(phase, "rules")) if place[2].get("weight"))

    def _begin_weights(self, name: str, weight: int) -> bool:
        """Try to end the main file with `weights` in block style, so that each item will have a line."""
        text, end = self.texts[self.main], line_end(self.texts[self.main])
        edited = f"{text.removesuffix(end)}{end}{end}weights:{end}  {yaml_edit.flow(name)}: {weight}{end}"
        try:
            expected = {**self.parsed[self.main], "weights": {name: str(weight)}}
            is_right = "weights" not in self.parsed[self.main] and yaml_edit.load(edited) == expected
        except yaml.YAMLError:
            return False
        if is_right:
            self._keep(self.main, edited)
        return is_right

    def _add(self, path: Path, keys: Keys, key: str, item: dict[str, str]) -> None:
        """Add an item to a list, which may be missing."""
        mapping = self.parsed[path]
        for step in keys:
            mapping = mapping[step]
        old = mapping.get(key)
        if old and not isinstance(old, list):  # writing it anew would lose its comments
            raise InputError(f"nothing was changed; write `{key}` as a list, with a - before its item", path)
        if not old:
            self._put(path, keys, key, [item])
            return
        try:
            self._keep(path, yaml_edit.append(self.texts[path], [*keys, key], item))
        except Error as error:
            raise _unsafe(path, error) from None

    def _put(self, path: Path, keys: Keys, key: str, value: Any) -> None:
        try:
            self._keep(path, yaml_edit.put(self.texts[path], keys, key, value))
        except Error as error:
            raise _unsafe(path, error) from None

    def _keep(self, path: Path, text: str) -> None:
        self.texts[path], self.parsed[path] = text, yaml_edit.load(text)


def _parsed(path: Path, text: str) -> Any:
    try:
        return yaml_edit.load(text)
    except yaml.YAMLError:  # such as a `---` at its end, which the loader lets pass
        raise InputError("nothing was changed, since the file is not a single YAML document", path) from None


def _items(place: Place, key: str) -> list[Place]:
    """Return the mappings in a list. A single mapping counts as a list of one."""
    path, keys, mapping = place
    value = mapping.get(key) or []
    if isinstance(value, dict):
        return [(path, [*keys, key], value)]
    return [(path, [*keys, key, index], item) for index, item in enumerate(value)]


def _unsafe(path: Path, error: Error) -> InputError:
    return InputError(f"nothing was changed, since {error}, or fit without {option('in_place', True)}", path)
