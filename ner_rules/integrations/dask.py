"""Runs one function over many items on a Dask cluster."""

import contextlib
import pickle
import uuid
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar, cast

from distributed import Client, KilledWorker, WorkerPlugin, as_completed, get_worker

from ner_rules.errors import Error, warn

Item = TypeVar("Item")
Result = TypeVar("Result")


class _Function(WorkerPlugin):
    """Carries the function as a worker plugin, which Dask sends once to each worker, even to a late joiner."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self.pickled = pickle.dumps(function)

    @cached_property
    def function(self) -> Any:
        """The function, unpickled by the first task, since compiling a pack would stall the worker's event loop."""
        return pickle.loads(self.pickled)


def _call(plugin: str, item: object) -> Any:
    return cast(_Function, get_worker().plugins[plugin]).function(item)


def map_unordered(address: str, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """Apply a function to the items on the cluster at `address`, and yield the results as they finish.

    The items of a worker that dies go to another worker.
    """
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Error(f"cannot reach a Dask scheduler at {address}: {error}; is `dask scheduler` running?") from None
    name = f"ner-rules-{uuid.uuid4().hex}"
    with client:
        try:
            if not client.nthreads():
                warn(f"the scheduler has no workers yet; waiting for `dask worker {address}`")
            client.register_plugin(_Function(function), name)
            futures = client.map(_call, [name] * len(items), items, pure=False)
            for future in as_completed(futures, loop=client.loop):
                yield future.result()
        except Error:
            raise
        except KilledWorker:
            raise Error("several Dask workers died on one input, perhaps out of memory; a rerun resumes") from None
        except Exception as error:  # whatever a remote machine raised
            raise Error(
                f"the Dask cluster failed with {type(error).__name__}: {error}; check that it is up and that "
                "every machine has this version of ner-rules. A rerun resumes"
            ) from None
        finally:
            if client.status == "running":
                with contextlib.suppress(Exception):
                    client.unregister_worker_plugin(name)
