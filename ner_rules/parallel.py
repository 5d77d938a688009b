"""Spreads work over processes, and gives the results in order with a bounded number in flight.

A worker is a fresh interpreter with a pair of pipes to itself. Unlike `multiprocessing`, that neither forks nor
imports the caller's script again; and whenever either side dies, even in mid-message, the other reads an end of file.
"""

import contextlib
import os
import signal
import sys
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from typing import IO, Any, TypeVar, cast

from ner_rules.document import Document, Span
from ner_rules.errors import Error

Item = TypeVar("Item")
Result = TypeVar("Result")
Extract = Callable[[str], list[Span]]

_BATCH_CHARACTERS = 200_000
_BATCH_DOCUMENTS = 500
_PIPE_BYTES = 1 << 20
_SERVE = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


def tag_in_order(extract: Extract, documents: Iterable[Document], jobs: int) -> Iterator[tuple[Document, list[Span]]]:
    """Tag documents in `jobs` processes, and yield each with its spans. Only the texts go to the workers."""
    waiting: deque[list[Document]] = deque()

    def texts() -> Iterator[list[str]]:
        for batch in batches(documents, text_length):
            waiting.append(batch)
            yield [document.text for document in batch]

    for spans in map_in_order(partial(_tag_each, extract), texts(), jobs):
        yield from zip(waiting.popleft(), spans, strict=True)


def _tag_each(extract: Extract, texts: list[str]) -> list[list[Span]]:
    return [extract(text) for text in texts]


def text_length(document: Document) -> int:
    return len(document.text)


def batches(items: Iterable[Item], length: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Group items into batches that are large enough to be worth sending to a worker. `length` counts characters."""
    batch: list[Item] = []
    characters = 0
    for item in items:
        batch.append(item)
        characters += length(item)
        if characters >= _BATCH_CHARACTERS or len(batch) == _BATCH_DOCUMENTS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def map_in_order(function: Callable[[Item], Result], items: Iterable[Item], jobs: int) -> Generator[Result, None, None]:
    """Yield `function(item)` for each item, in order, from `jobs` processes.

    The function is pickled once. Its errors and warnings are raised again in the calling process.
    """
    if jobs == 1:
        yield from map(function, items)
        return
    import pickle
    import threading
    from concurrent.futures import Future, ThreadPoolExecutor

    pickled = pickle.dumps(function, pickle.HIGHEST_PROTOCOL)
    workers: list[_Worker] = []
    per_thread = threading.local()

    def ask(item: Item) -> Any:
        """Send an item to this thread's worker, which is started only when there is work for it."""
        if not hasattr(per_thread, "worker"):
            per_thread.worker = _Worker()
            workers.append(per_thread.worker)
            return per_thread.worker.ask(item, first=pickled)
        return per_thread.worker.ask(item)

    threads = ThreadPoolExecutor(jobs)
    running: deque[Future[Any]] = deque()
    try:
        for item in items:
            running.append(threads.submit(ask, item))
            while running and (len(running) > 3 * jobs or running[0].done()):
                yield _outcome(*running.popleft().result())
        while running:
            yield _outcome(*running.popleft().result())
    finally:
        for worker in workers:
            worker.process.kill()  # which frees its thread
        threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.close()


def _outcome(result: Any, error: Exception | None, warned: list[Warning]) -> Any:
    """Give a worker's warnings again, and then raise its error or return its result."""
    for warning in warned:
        warnings.warn(warning, stacklevel=2)
    if error:
        raise error
    return result


class _Worker:
    """A child process that runs `serve`, and the pipes to it."""

    def __init__(self) -> None:
        import subprocess

        command = [sys.executable, "-c", _SERVE, *map(str, sys.path)]
        try:
            # In a new process session the worker does not get the terminal's Ctrl-C, which the parent handles.
            self.process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise Error(f"cannot start a worker process: {error.strerror}; try fewer jobs") from None
        self.requests, self.answers = cast(IO[bytes], self.process.stdin), cast(IO[bytes], self.process.stdout)
        if sys.platform == "linux":
            import fcntl

            for pipe in (self.requests, self.answers):
                with contextlib.suppress(OSError):  # past the user's quota, the pipe is only slower
                    fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)

    def ask(self, item: object, first: bytes = b"") -> Any:
        """Send the bytes `first` and then an item, and wait for the result, error and warnings."""
        import pickle

        try:
            self.requests.write(first)
            pickle.dump(item, self.requests, pickle.HIGHEST_PROTOCOL)
            self.requests.flush()
            return pickle.load(self.answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise Error("a worker process died, perhaps out of memory; try fewer jobs") from None

    def close(self) -> None:
        self.process.kill()
        with contextlib.suppress(OSError), self.process:  # closes the pipes, and waits
            pass


def serve() -> None:
    """Run a worker: read a pickled function, then answer each item until the parent closes the pipe."""
    import pickle

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library that prints must not garble an answer
    with contextlib.suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        with warnings.catch_warnings(action="ignore"):  # the parent gave these when it built the function
            function = pickle.load(sys.stdin.buffer)
        while True:
            item, result, failure = pickle.load(sys.stdin.buffer), None, None
            with warnings.catch_warnings(record=True) as warned:
                try:
                    result = function(item)
                except Exception as error:
                    failure = error
            pickle.dump((result, failure, [warning.message for warning in warned]), answers, pickle.HIGHEST_PROTOCOL)
            answers.flush()
    os._exit(0)  # without trying to flush to a parent that is gone
