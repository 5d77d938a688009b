"""Starts the workbench, and says in the terminal how to use what is made in it."""

import sys
from dataclasses import replace

from ner_rules.text.terminal_safety import printable
from ner_rules.workbench import own_pack
from ner_rules.workbench.routes import tuning_page
from ner_rules.workbench.server import serve
from ner_rules.workbench.setup import Setup
from ner_rules.workbench.workspace import Workspace


def launch(setup: Setup, port: int, open_browser: bool) -> None:
    """Serve the workbench until interrupted, with the changes that earlier runs of the same command have saved."""
    load, used, unused = own_pack.resumed(setup.load)
    setup = replace(setup, load=load)
    for path in used:
        _say(f"{path} has your earlier changes, and is loaded; rename it to start afresh")
    if unused and not used:
        _say(f"{unused[0]} was made for other options, and is not loaded; to use it, give -r {unused[0]}")
    if used:
        _say_how_to_use(setup)
    serve(tuning_page(Workspace(setup, on_edit=_say_how_to_use)), port, open_browser)


def _say_how_to_use(setup: Setup) -> None:
    _say(f"to tag with these rules: {setup.command()}")


def _say(line: str) -> None:
    print(printable(line), file=sys.stderr, flush=True)
