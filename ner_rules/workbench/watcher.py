"""Runs the pack again whenever one of its files is saved."""

import threading

import watchfiles

from ner_rules.workbench.workspace import Workspace


def watch(workspace: Workspace, stopping: threading.Event) -> None:
    """Look each second even without an event, since network and container mounts may give none."""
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
