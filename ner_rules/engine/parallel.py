"""Spreads documents over worker processes, a bounded number of batches at a time."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator

from ner_rules.document import Document, Span
from ner_rules.errors import Error

Extract = Callable[[str], list[Span]]

_BATCH_CHARACTERS = 200_000
_BATCH_DOCUMENTS = 500
_worker: list[Extract] = []


def map_in_order(extract: Extract, documents: Iterable[Document], jobs: int) -> Iterator[tuple[Document, list[Span]]]:
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(extract,))
    running: deque[tuple[list[Document], Future[list[list[Span]]]]] = deque()
    try:
        for batch in _batches(documents):
            running.append((batch, pool.submit(_run_batch, [document.text for document in batch])))
            if len(running) > 2 * jobs:
                done, future = running.popleft()
                yield from zip(done, future.result(), strict=True)
        for done, future in running:
            yield from zip(done, future.result(), strict=True)
    except BrokenExecutor:
        raise Error("a worker process died, perhaps out of memory; try fewer jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch: list[Document] = []
    characters = 0
    for document in documents:
        batch.append(document)
        characters += len(document.text)
        if characters >= _BATCH_CHARACTERS or len(batch) == _BATCH_DOCUMENTS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def _start_worker(extract: Extract) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    _worker.append(extract)


def _run_batch(texts: list[str]) -> list[list[Span]]:
    return [_worker[0](text) for text in texts]
