"""Watches the pack's and the gold's files, keeps the results in step with them, and makes and undoes edits."""

import threading
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import watchfiles

from ner_rules.display.flags import error_with_flags, with_flags
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error, InputWarning, PackError, option
from ner_rules.packs.entityruler.pattern_files import is_ruler_file
from ner_rules.packs.locate import DEFAULT_PACK, find_pack, is_shipped, unusable_files
from ner_rules.tuning.examples import run_examples
from ner_rules.tuning.suggest.changes import AddRule, Change, SetMatching
from ner_rules.tuning.suggest.edits import Edit, edit_for, needs_pack
from ner_rules.workbench.setup import Setup
from ner_rules.workbench.snapshot import Snapshot

_Stamps = dict[Path, tuple[int, ...] | None]


class NeedsOwnPack(Error):
    """The change can be made only in a new file, which the user must agree to."""


@dataclass(frozen=True)
class UndoRecord:
    """An edit that was made. `edit` is None if only the setup changed."""

    title: str
    edit: Edit | None
    setup: Setup  # as it was before


def _stamps(paths: Iterable[str | Path]) -> _Stamps:
    """Return each file's time, size and inode, by which a change shows; None for a missing file."""

    def stamp(path: Path) -> tuple[int, ...] | None:
        try:
            status = path.stat()
        except (OSError, ValueError):
            return None
        # A folder's time is ignored, since it moves with every swap file of an editor.
        return () if path.is_dir() else (status.st_mtime_ns, status.st_size, status.st_ino)

    return {path: stamp(path) for path in map(Path, paths)}


def _files_at_fault(error: Error) -> list[str | Path]:
    """Return the files that an error's problems lie in, and the files that it found missing or unreadable."""
    problems = error.problems if isinstance(error, PackError) else (error.message,)
    return [*(problem.where.file for problem in problems if problem.where), *unusable_files(error)]


def _failed_examples(extractor: Extractor) -> list[str]:
    """Return a warning for each failed example of the user's rules."""
    pack = extractor.pack
    user_files = {file for file in pack.files if not is_shipped(file)}
    rules = [rule for rule in pack.rules if rule.where.file in user_files and (rule.examples or rule.counterexamples)]
    failed = (result for result in (run_examples(extractor, rules) if rules else ()) if result.status == "failed")
    return [
        f"{result.example.origin}: {result.rule.id} {result.reason}; `ner-rules test` shows how" for result in failed
    ]


class Workspace:
    """The results of the first, the previous and the current run, and the edits that can be undone.

    `version` grows whenever there is anything new to show.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.lock = threading.RLock()
        self.version = 1
        self.error = ""
        self.warnings: list[str] = []
        self.steps: list[UndoRecord] = []
        self._corpus_stamps = self._read_stamps = _stamps(setup.corpus_files())
        self.start = self.previous = self.current = self._run(None)
        self._pack_stamps = _stamps(self.current.extractor.pack.files)

    def folders(self) -> set[Path]:
        """Return the folders to watch. Editors replace files, so a watch on a file would miss the second save."""
        watched = [*self._corpus_stamps, *self._pack_stamps]
        return {folder for path in watched if (folder := (path if path.is_dir() else path.resolve().parent)).is_dir()}

    def refresh(self, force: bool = False) -> None:
        """Run the pack again if a file has changed. If a file is broken, the last good results stay."""
        with self.lock:
            corpus, pack = _stamps(self.setup.corpus_files()), _stamps(self._pack_stamps)
            if not force and (corpus, pack) == (self._corpus_stamps, self._pack_stamps):
                return
            try:
                run = self._run(self.current if corpus == self._read_stamps else None)
            except Error as error:
                self.error = error_with_flags(error)
                # The file at fault may be one that no good run has used yet.
                self._pack_stamps = _stamps(_files_at_fault(error)) | pack
            else:
                self.previous, self.current, self.error, self._read_stamps = self.current, run, "", corpus
                # A stamp from before the reading makes a save during it count as another change.
                self._pack_stamps = {
                    path: pack.get(path, new) for path, new in _stamps(run.extractor.pack.files).items()
                }
            self._corpus_stamps = corpus
            self.version += 1

    def _run(self, same_gold: Snapshot | None) -> Snapshot:
        """Load and score the pack, and collect its warnings. The gold is taken from `same_gold` if that is given."""
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", InputWarning)
            corpus = same_gold.corpus if same_gold else self.setup.corpus()
            run = Snapshot(corpus, self.setup.extractor(), self.setup.settings)
        given = [record.message for record in caught if isinstance(record.message, InputWarning)]
        messages = dict.fromkeys(with_flags(warning.message) for warning in given)
        self.warnings = [message for message in messages if run.on_gold or "recall is undefined" not in message]
        self.warnings += _failed_examples(run.extractor)
        return run

    def apply(self, change: Change, title: str, may_create: bool = False) -> None:
        """Write a change and run the pack again. A change that breaks the pack is undone.

        Unless `may_create`, a change that needs a new pack file raises `NeedsOwnPack`.
        """
        with self.lock:
            version = self.version
            self.refresh()
            if self.error:
                raise Error("a file has a mistake in it, so nothing was written; mend that first")
            if version != self.version:
                raise Error("a file has changed meanwhile, so nothing was written; look at the new results")
            edit, setup = self._plan(change, may_create)
            self.steps.append(UndoRecord(title, edit, self.setup))
            try:
                self._commit(edit, setup)
            except Error:
                self.steps.pop()
                raise
            if error := self.error:
                self.undo()
                raise Error(f"that would break the pack, so it was undone: {error}")

    def undo(self) -> None:
        with self.lock:
            if not self.steps:
                raise Error("there is nothing to undo")
            step = self.steps.pop()
            try:
                self._commit(step.edit.inverse() if step.edit else None, step.setup)
            except Error as error:
                self.version += 1
                raise Error(f"{error}; undo this one in your editor: {step.title}") from None

    def _commit(self, edit: Edit | None, setup: Setup) -> None:
        if edit:
            edit.write()
        self.setup = setup
        self.refresh(force=True)

    def _plan(self, change: Change, may_create: bool) -> tuple[Edit | None, Setup]:
        """Return the edit that makes a change, if a file must change, and the setup to run with afterwards."""
        setup, load = self.setup, self.setup.load
        if isinstance(change, SetMatching) and not change.gazetteer.is_declared:
            if change.key == "case":
                return None, replace(setup, load=replace(load, case=change.value))
            return None, replace(setup, load=replace(load, match=(*load.match, change.key)))
        if not needs_pack(change):
            return edit_for(change), setup
        if isinstance(change, AddRule) and load.until:
            raise Error(f"a new rule would come after the phase {load.until}; start again without {option('until')}")
        packs = list(load.packs or ([] if load.gazetteers else [DEFAULT_PACK]))
        # A new rule corrects all that came before, so it goes in the last pack; a new gazetteer goes in the first.
        place = len(packs) - 1 if isinstance(change, AddRule) else 0
        if packs and is_ruler_file(find_pack(packs[place])):
            raise Error(f"only YAML is edited here; run `ner-rules convert {packs[place]} pack.yaml`, and tune that")
        if packs and not is_shipped(find_pack(packs[place])):
            return edit_for(change, find_pack(packs[place])), setup
        names = (Path("my-rules.yaml" if number == 1 else f"my-rules-{number}.yaml") for number in count(1))
        path = next(name for name in names if not name.exists())
        if not may_create:
            reason = f"{packs[place]} is shipped, and is never written" if packs else "There is no pack to hold this"
            raise NeedsOwnPack(f"{reason}. Create {path.resolve()}{', which extends it' if packs else ''}?")
        template = "version: 1\n" + (f"extends: {packs[place]}\n" if packs else "")
        packs[place : place + 1] = [str(path)]
        return edit_for(change, path, template), replace(setup, load=replace(load, packs=tuple(packs)))


def watch(workspace: Workspace, stopping: threading.Event) -> None:
    """Refresh the workspace whenever one of its files is saved, until `stopping` is set.

    The files are also checked each second, since network and container mounts may give no events.
    """
    while not stopping.is_set():
        folders = workspace.folders()
        events = watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=10,
            debounce=200,
            stop_event=stopping,
            rust_timeout=1000,
            yield_on_timeout=True,
        )
        try:
            for _ in events:
                workspace.refresh()
                if workspace.folders() != folders:
                    break
        except (OSError, RuntimeError):  # a folder has gone, or the system has no watches left
            stopping.wait(1)
            workspace.refresh()
