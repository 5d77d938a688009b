"""The text of a PDF, with where each page starts."""

import atexit
import contextlib
import json
import os
import re
import subprocess
import sys
from itertools import accumulate
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, Location, counted, require, warn
from ner_rules.formats.source import Source

MOST_PAGES = 100_000
MOST_MEMORY = 1 << 30  # bytes, besides those of the file
SECONDS = 10  # are allowed for any file, and as many again for each megabyte

_idle_workers: dict[int, subprocess.Popen[bytes]] = {}  # by the process that started it, since a fork copies the table


def recognises(source: Source) -> bool:
    return source.data.startswith(b"%PDF-")


def read(source: Source) -> Corpus:
    data, name = source.data, source.name
    require("pypdfium2", "documents", name)
    seconds = SECONDS * (1 + len(data) / 1e6)
    match _extracted(data, seconds):
        case {"pages": pages}:
            pass
        case {"count": count}:
            raise InputError(f"it has {count:,} pages, and the limit is {MOST_PAGES:,}; split it", name)
        case {"error": error} if "password" in error.lower():
            raise InputError("this PDF is locked; save a copy without its password", name)
        case {"error": _}:
            raise InputError("this PDF is damaged or cut off; copy or download it again", name)
        case _:
            limits = f"{MOST_MEMORY >> 20:,} MiB of memory or {seconds:.0f} seconds"
            raise InputError(
                f"this PDF needs over {limits}, the limit, or is damaged; split it, or save it as text", name
            )
    # PDFium has a mark of its own for a hyphen at the end of a line.
    pages = [re.sub("[\x02\ufffe]", "-\n", page.replace("\r\n", "\n").replace("\0", "")).strip() for page in pages]
    if not any(pages):
        raise InputError("this PDF has no text, as a scan has none; run OCR on it first", name)
    if "" in pages:
        blank, first = counted(pages.count(""), "page has", "pages have"), pages.index("") + 1
        warn(f"{blank} no text, page {first} first; a scan needs OCR", name)
    starts = list(accumulate((len(page) + 2 for page in pages[:-1]), initial=0))
    return Corpus([Document("\n\n".join(pages), id=name, origin=Location(name), pages=starts)], name)


def _extracted(data: bytes, seconds: float) -> Any:
    """Return the worker's answer, or None if it has ended. A worker that answers is kept for the next file."""
    # It is out of the table while in use, so no other thread has it, and an interrupt cannot leave it half asked.
    worker = _idle_workers.pop(os.getpid(), None)
    if worker and worker.poll() is not None:  # as after Ctrl-C in a notebook
        _end(worker)
        worker = None
    worker = worker or _start()
    assert worker.stdin
    assert worker.stdout
    answer = b""
    try:
        with contextlib.suppress(BrokenPipeError):
            request = json.dumps([len(data), MOST_PAGES, seconds, MOST_MEMORY + len(data)])
            worker.stdin.writelines([request.encode(), b"\n", data])
            worker.stdin.flush()
            answer = worker.stdout.readline()
    finally:
        if not answer.endswith(b"\n") or _idle_workers.setdefault(os.getpid(), worker) is not worker:
            _end(worker)
    return json.loads(answer) if answer.endswith(b"\n") else None


def _start() -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", str(Path(__file__).with_name("pdf_worker.py"))]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    return subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment)


def _end(worker: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(BrokenPipeError), worker:
        worker.kill()


@atexit.register
def _end_idle_worker() -> None:
    if worker := _idle_workers.pop(os.getpid(), None):
        _end(worker)
