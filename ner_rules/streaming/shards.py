"""Resumable output: a file (shard) for each input, with a hidden stamp beside it by which a rerun skips it."""

import contextlib
import hashlib
import json
import os
import secrets
import threading
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ner_rules.errors import Error, InputError, InputWarning, Message
from ner_rules.files.atomic import remove_drafts, replacing
from ner_rules.files.compression import plain_name, writing
from ner_rules.files.paths import cannot, read_bytes
from ner_rules.formats.registry import FORMATS
from ner_rules.streaming.job import Job, Run

_MOST_ERRORS = 20  # for one input
# Catching warnings is not thread-safe, and a second thread would only wait for the GIL.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Shard:
    """An input file and its output file. `recipe` is the digest of the settings, from `recipe_of`."""

    source: Path  # as the user gave it, since ids are made from it
    target: Path
    root: Path  # the user's working directory, which need not be a worker's
    recipe: str

    @property
    def stamp(self) -> Path:
        return self.target.with_name(f".{self.target.name}.done")

    def source_state(self) -> list[object]:
        """Return the input's name, size and times, by which a change to it is noticed."""
        status = (self.root / self.source).stat()
        return [str(self.source), status.st_size, status.st_mtime_ns, status.st_ctime_ns]

    def describe(self, source_state: list[object]) -> str:
        """Return the text of the stamp: the recipe, and the state of the input and of the output."""
        status = self.target.stat()
        return json.dumps({"recipe": self.recipe, "input": source_state, "shard": [status.st_size, status.st_mtime_ns]})

    def is_finished(self) -> bool:
        """Return whether the stamp still fits the settings, the input and the output."""
        try:
            return self.stamp.read_bytes() == self.describe(self.source_state()).encode()
        except OSError:
            return False


@dataclass
class ShardResult:
    """What a worker reports about a shard: its counts, its first errors, and its warnings."""

    shard: Shard
    documents: int = 0
    skipped: int = 0
    errors: list[Message] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)

    def skip(self, error: InputError) -> None:
        self.skipped += 1
        if len(self.errors) < _MOST_ERRORS:
            self.errors.append(error.message)


def recipe_of(job: Job, pack_files: Iterable[str], options: Iterable[object]) -> str:
    """Return a digest of everything but the input that affects a shard: the settings and the pack's files."""
    settings = [job.format, job.labels, job.reading.format, job.reading.encoding, job.reading.text_column, job.replaces]
    digest = hashlib.sha256(json.dumps([*settings, job.replace_with, job.columns, *options]).encode())
    for file in map(Path, pack_files):
        # A gazetteer that came through a pipe cannot be read again, so it counts as changed.
        digest.update(hashlib.sha256(read_bytes(file) if file.is_file() else secrets.token_bytes()).digest())
    return digest.hexdigest()


def plan(
    paths: list[Path], files: list[Path], folder: Path, format: str, recipe: str, kept: Iterable[str]
) -> list[Shard]:
    """Return a shard for each file, laid out in `folder` as the inputs lie below their common folder.

    Args:
        paths: the files and folders as the user gave them.
        files: the input files found there.
        kept: other files that no shard may overwrite.
    """
    if folder.exists() and not folder.is_dir():
        raise Error(f"{folder} is a file, and shards need a folder; choose another output")
    for path in paths:
        if path.is_dir() and folder.resolve().is_relative_to(path.resolve()):
            raise Error(f"{folder} is within the input {path}, so a rerun would tag the shards; choose another output")
    base = os.path.commonpath([_absolute(path if path.is_dir() else path.parent) for path in paths])
    inputs = {file.resolve() for file in [*files, *map(Path, kept)]}
    shards: dict[Path, Shard] = {}
    for file in files:
        target = folder.absolute() / _shard_name(_absolute(file).relative_to(base), format)
        if target.resolve() in inputs:
            raise Error(f"{target} is also an input, and would be overwritten; choose another output")
        other = shards.setdefault(target, Shard(file, target, Path.cwd(), recipe)).source
        if _absolute(other) != _absolute(file):
            raise Error(f"{other} and {file} would both be written to {target}; rename one")
    return list(shards.values())


def _absolute(path: Path) -> Path:
    """Return an absolute, normalised path. Unlike `resolve`, this does not follow symbolic links."""
    return Path(os.path.normpath(path.absolute()))


def _shard_name(source: Path, format: str) -> Path:
    """Return the input's name with the format's extension, and with its compression unless the format is binary."""
    plain, extension = plain_name(source), FORMATS[format].extension
    packing = source.suffix if plain != source and not FORMATS[format].is_binary else ""
    return plain.with_name(plain.name.removesuffix(extension) + extension + packing)


def make(job: Job, shard: Shard) -> ShardResult:
    """Tag a shard's input and write its output. Skipped inputs and warnings are returned, for the parent to show."""
    outcome = ShardResult(shard)
    with _ONE_AT_A_TIME, warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("default", InputWarning)
        with contextlib.suppress(_NothingRead):
            _write(job, shard, outcome)
    outcome.warnings = [caught.message.message for caught in warned if isinstance(caught.message, InputWarning)]
    return outcome


class _NothingRead(Exception):
    """Aborts the atomic write of a shard, so that an earlier shard is kept."""


def _write(job: Job, shard: Shard, outcome: ShardResult) -> None:
    try:
        before = shard.source_state()  # so that a change during the run is noticed by the next
    except OSError as error:
        message = cannot("read", shard.source, error).message
        outcome.skip(InputError(f"{message.template}; workers must see the same files", message.where))
        return
    run = Run(job, [shard.source], outcome.skip, root=shard.root)
    try:
        shard.target.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot("make", shard.target.parent, error) from None
    with writing(shard.target, tidies=False) as stream:
        run.write(stream)
        if run.has_failed:
            raise _NothingRead
    run.losses.report(job.format)
    outcome.documents = run.documents
    if not run.skipped:  # with a stamp, a rerun would skip the shard and report success
        with replacing(shard.stamp, tidies=False) as stream:
            stream.write(shard.describe(before))


def tidy(shards: Iterable[Shard]) -> None:
    """Remove what killed workers left half written."""
    remove_drafts(path for shard in shards for path in (shard.target, shard.stamp))
