"""Watches the pack's and the gold's files, keeps the results in step with them, and makes and undoes edits."""

import contextlib
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import watchfiles

from ner_rules.display.flags import error_with_flags, with_flags
from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error, InputWarning, PackError, option
from ner_rules.packs.entityruler.pattern_files import is_ruler_file
from ner_rules.packs.locate import find_pack, is_shipped, names_shipped, unusable_files
from ner_rules.tuning.examples import run_examples
from ner_rules.tuning.suggest.changes import AddRule, Change, SetMatching
from ner_rules.tuning.suggest.edits import Edit, edit_for, needs_pack
from ner_rules.workbench import own_pack
from ner_rules.workbench.setup import Setup
from ner_rules.workbench.snapshot import LoadedPack, Snapshot

_Stamps = dict[Path, tuple[int, ...] | None]


class NeedsOwnPack(Error):
    """The change can be made only in a new file, which the user must agree to."""


@dataclass(frozen=True)
class UndoRecord:
    """An edit that was made."""

    title: str
    edit: Edit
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


@contextlib.contextmanager
def _warnings() -> Iterator[list[str]]:
    """Yield a list that, once the block has ended, holds each distinct warning given in it."""
    texts: list[str] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", InputWarning)
        yield texts
    given = [record.message for record in caught if isinstance(record.message, InputWarning)]
    texts += dict.fromkeys(with_flags(warning.message) for warning in given)


class Workspace:
    """The results of the first, the previous and the current run, and the edits that can be undone.

    `version` grows whenever there is anything new to show. `on_edit` is called after the first edit, and after each
    that changes the options.
    """

    def __init__(self, setup: Setup, on_edit: Callable[[Setup], None] = lambda setup: None) -> None:
        self.setup = setup
        self.on_edit = on_edit
        self.lock = threading.RLock()
        self.version = 1
        self.error = ""
        self.warnings: list[str] = []
        self.steps: list[UndoRecord] = []
        self._announced: Setup | None = None
        self._corpus_stamps = self._read_stamps = _stamps(setup.corpus_files())
        self.start = self.previous = self.current = self._run(None, None)
        self._pack_stamps = _stamps(self.current.extractor.pack.files)

    def folders(self) -> set[Path]:
        """Return the folders to watch. Editors replace files, so a watch on a file would miss the second save."""
        watched = [*self._corpus_stamps, *self._pack_stamps]
        return {folder for path in watched if (folder := (path if path.is_dir() else path.resolve().parent)).is_dir()}

    def gold(self) -> Corpus:
        """Return the gold as it now stands in its files, even while the pack is broken or is being loaded."""
        run, stamps = self.current, _stamps(self.setup.corpus_files())
        if stamps == self._read_stamps and run is self.current:
            return run.gold
        return self.setup.corpus()

    def refresh(self, force: bool = False) -> None:
        """Run the pack again if a file has changed. If a file is broken, the last good results stay."""
        with self.lock:
            corpus, pack = _stamps(self.setup.corpus_files()), _stamps(self._pack_stamps)
            if not force and (corpus, pack) == (self._corpus_stamps, self._pack_stamps):
                return
            try:
                is_same_pack = pack == self._pack_stamps and not force and not self.error
                run = self._run(
                    self.current.gold if corpus == self._read_stamps else None,
                    self.current.pack if is_same_pack else None,
                )
            except Error as error:
                self.error = error_with_flags(error)
                # The file at fault may be one that no good run has used yet.
                self._pack_stamps = _stamps(_files_at_fault(error)) | pack
            else:
                if self.setup.task and run.gold is not self.current.gold:
                    self._move_start_to(run)
                else:
                    self.previous = self.current
                self.current, self.error, self._read_stamps = run, "", corpus
                # A stamp from before the reading makes a save during it count as another change.
                self._pack_stamps = {
                    path: pack.get(path, new) for path, new in _stamps(run.extractor.pack.files).items()
                }
            self._corpus_stamps = corpus
            self.version += 1

    def _move_start_to(self, run: Snapshot) -> None:
        """Score the first pack on gold that has grown, so that the changes shown are only those of the pack."""
        with _warnings():
            self.start = (
                run if run.pack is self.start.pack else Snapshot(run.gold, self.start.pack, self.setup.settings)
            )
        self.previous = run

    def _run(self, gold: Corpus | None, pack: LoadedPack | None) -> Snapshot:
        """Score the pack on the gold, and collect the warnings. Either is read from its files unless it is given."""
        if pack is None:
            with _warnings() as given:
                extractor = self.setup.extractor()
            pack = LoadedPack(extractor, given + _failed_examples(extractor))
            pack.warm_up()
        with _warnings() as given:
            run = Snapshot(self.setup.corpus() if gold is None else gold, pack, self.setup.settings)
        self.warnings = pack.warnings + [text for text in given if run.on_gold or "recall is undefined" not in text]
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
            if self._announced is not self.setup:
                self._announced = self.setup
                self.on_edit(self.setup)

    def undo(self) -> None:
        with self.lock:
            if not self.steps:
                raise Error("there is nothing to undo")
            step = self.steps.pop()
            try:
                self._commit(step.edit.inverse(), step.setup)
            except Error as error:
                self.version += 1
                raise Error(f"{error}; undo this one in your editor: {step.title}") from None

    def _commit(self, edit: Edit, setup: Setup) -> None:
        edit.write()
        self.setup = setup
        self.refresh(force=True)

    def _plan(self, change: Change, may_create: bool) -> tuple[Edit, Setup]:
        """Return the edit that makes a change, and the setup to run with afterwards."""
        setup, load, packs = self.setup, self.setup.load, self.setup.load.packs_to_run
        is_of_options = isinstance(change, SetMatching) and not change.gazetteer.is_declared
        if not (is_of_options or needs_pack(change)):
            return edit_for(change), setup
        if isinstance(change, AddRule) and load.until:
            raise Error(f"a new rule would come after the phase {load.until}; start again without {option('until')}")
        # A new rule corrects all that came before, so it goes in the last pack; a new gazetteer goes in the first.
        place = len(packs) - 1 if isinstance(change, AddRule) else 0
        if packs and not is_of_options and not names_shipped(packs[place]):
            if is_ruler_file(file := find_pack(packs[place])):
                raise Error(
                    f"only YAML is edited here; run `ner-rules convert {packs[place]} pack.yaml`, and tune that"
                )
            return edit_for(change, file), setup
        choices = own_pack.possible(load)
        new = next(choice for choice in choices if is_of_options or not packs or choice.place == place)
        path = own_pack.free_path()
        if not may_create:
            reason = f"{new.parent} is shipped, and is never written" if new.parent else "There is no pack to hold this"
            raise NeedsOwnPack(f"{reason}. Create {path.resolve()}? The same command will load it next time.")
        setup = replace(setup, load=new.options_with(path))
        if isinstance(change, SetMatching):
            return Edit(path, None, new.text(self.current.extractor, {change.key: change.value}).encode()), setup
        return edit_for(change, path, new.text(self.current.extractor, {})), setup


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
