"""Keeps compiled packs on disk. If anything is wrong with the cache, the pack is simply compiled again.

A cache file holds, in order: a digest of the rest; the length of a JSON header; the header, with the digest of every
file that was read and the warnings that were given; and the snapshot from `serialization.py`.
"""

import contextlib
import functools
import json
import mmap
import os
import sys
import time
import unicodedata
from collections.abc import Callable
from dataclasses import astuple
from pathlib import Path

import platformdirs
import xxhash

from ner_rules.engine.cache import serialization
from ner_rules.engine.compile.program import Program
from ner_rules.errors import Error, Location, note, recording, warn
from ner_rules.files.atomic import replacing
from ner_rules.structures.gc_pause import without_collection

MAX_BYTES = 2 << 30
MAX_FILES = 200
_WORTH_KEEPING = 0.02  # seconds of compiling
_ABANDONED = 3600  # seconds, after which a draft is no longer being written
_DIGEST = 16


def folder() -> Path | None:
    """Return the cache's folder, or None for no cache. `NER_RULES_CACHE` names another folder, or is `off`."""
    if chosen := os.environ.get("NER_RULES_CACHE"):
        return None if chosen == "off" else Path(chosen)
    # For a user with no home, platformdirs raises or leaves the `~` in the path.
    try:
        path = platformdirs.user_cache_path("ner-rules", appauthor=False, opinion=False)
    except RuntimeError:
        return None
    return path if path.is_absolute() else None


def cached(request: str, build: Callable[[], Program]) -> Program:
    """Return a compiled pack from the cache, or build it and store it.

    Args:
        request: the key. It must say all that the result depends on, besides the content of the files that `build`
            reads.
        build: compiles the pack.
    """
    if (home := folder()) is None:
        return build()
    path = home / f"{xxhash.xxh3_128_hexdigest(_build_id() + request.encode(errors='surrogatepass'))}.pack"
    if program := reopen(path):
        return program
    started = time.perf_counter()
    with recording() as record:
        program = build()
    if time.perf_counter() - started > _WORTH_KEEPING and all(Path(file).is_file() for file in record.files):
        files = {file: xxhash.xxh3_128_hexdigest(data) for file, data in record.files.items()}
        with contextlib.suppress(OSError, Error, TypeError, RecursionError):
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            warned = [(message.template, message.where and astuple(message.where)) for message in record.warnings]
            _store(path, program, {"files": files, "warnings": warned, "notes": record.notes})
            _evict(home)
    return program


def reopen(path: Path, digest: bytes | None = None) -> Program | None:
    """Map a cache file into memory and return its program, or None if the file is missing, damaged or stale.

    Args:
        path: the cache file.
        digest: if given, the file must have this digest. Its source files may then have changed since, and its warnings
            and notes are not given again.
    """
    try:
        with path.open("rb") as stream:
            # A private mapping: processes share its pages, and nothing can write through it.
            data = memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_COPY))
        stored, rest = bytes(data[:_DIGEST]), data[_DIGEST:]
        size = int.from_bytes(rest[:8], "little")
        header = json.loads(bytes(rest[8 : 8 + size]))
        is_wanted = stored == digest if digest else all(_has_digest(*file) for file in header["files"].items())
        if not is_wanted or xxhash.xxh3_128_digest(rest, seed=xxhash.xxh3_64_intdigest(path.name.encode())) != stored:
            return None
        with without_collection():
            program: Program = serialization.load(rest[8 + size :])
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    with contextlib.suppress(OSError):
        path.touch()
    if not digest:
        for template, where in header["warnings"]:
            warn(template, where and Location(*where))
        for message in header["notes"]:
            note(message)
    program.stored = (path, stored)
    return program


def _has_digest(file: str, digest: str) -> bool:
    return Path(file).is_file() and xxhash.xxh3_128_hexdigest(Path(file).read_bytes()) == digest


def _store(path: Path, program: Program, header: dict[str, object]) -> None:
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    pieces = [len(text).to_bytes(8, "little"), text, *serialization.dump(program)]
    if sum(map(len, pieces)) > MAX_BYTES:
        return
    # The name is the seed, so that a renamed file cannot pass for another pack's.
    digest = xxhash.xxh3_128(seed=xxhash.xxh3_64_intdigest(path.name.encode()))
    for piece in pieces:
        digest.update(piece)
    with replacing(path) as stream:
        stream.buffer.writelines([digest.digest(), *pieces])
    program.stored = (path, digest.digest())


def _evict(home: Path) -> None:
    """Delete the least recently used files beyond the limits, and any abandoned drafts."""
    total = 0
    files = sorted(((file.stat(), file) for file in home.glob("*.pack")), key=lambda pair: -pair[0].st_mtime)
    for place, (status, file) in enumerate(files):
        total += status.st_size
        if total > MAX_BYTES or place >= MAX_FILES:
            file.unlink()
    for draft in home.glob(".*.pack.*.tmp"):
        if time.time() - draft.stat().st_mtime > _ABANDONED:
            draft.unlink()


@functools.cache
def _build_id() -> bytes:
    """Return a fingerprint of the installed code. The version alone would not tell two states of a checkout apart."""
    stamps: list[object] = [sys.version, sys.byteorder, unicodedata.unidata_version]
    for directory, subfolders, names in os.walk(Path(__file__).parents[2]):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__", "data"})
        statuses = (os.stat(f"{directory}/{name}") for name in sorted(names))  # noqa: PTH116 (start-up time)
        stamps += [directory, *((status.st_size, status.st_mtime_ns) for status in statuses)]
    return repr(stamps).encode(errors="surrogatepass")
