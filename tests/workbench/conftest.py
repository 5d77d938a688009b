import contextlib
from pathlib import Path

import pytest

from ner_rules.packs.options import LoadOptions
from ner_rules.workbench.routes import tuning_page
from ner_rules.workbench.server import running
from ner_rules.workbench.setup import Setup
from ner_rules.workbench.workspace import Workspace

GOLD = """\
😀 She has [asthma](D) and [gout](D).
The [gout](D) came with a cold wind.
[Rickets](D) is rare; a cold day is not.
He had <img src=x onerror=alert(1)> [scurvy](D).
"""
PACK = "# Mine.\r\ngazetteers:\r\n  ills: {file: ills.txt, label: D}  # by a nurse\r\n"


@pytest.fixture
def serve(write):
    """Start a workbench on a small project, and return its URL."""
    write("gold.txt", GOLD)
    write("pack.yaml", PACK)
    write("ills.txt", "asthma\r\ncold\r\nscurvy\r\n".encode("utf-16"))
    with contextlib.ExitStack() as stack:

        def serve(gold="gold.txt", packs=("pack.yaml",)):
            return stack.enter_context(running(tuning_page(Workspace(Setup((Path(gold),), LoadOptions(packs))))))

        yield serve
