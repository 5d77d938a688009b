"""The walk of docs/tutorials/tuning.md: accept each top suggestion on NCBI train, and score dev each time."""

import contextlib
import tempfile
from pathlib import Path

import ner_rules
from eval import corpora
from ner_rules.cli import main as command
from ner_rules.packs.options import LoadOptions
from ner_rules.workbench.setup import Setup
from ner_rules.workbench.workspace import Workspace

STEPS = 5


def walk(folder, steps=STEPS):
    """Yield each step's title, with train and dev F1 after it. It writes into the current folder."""
    train, dev = folder / corpora.NCBI_TRAIN, ner_rules.read(folder / corpora.NCBI_DEV)
    with contextlib.suppress(SystemExit):
        command(["gazetteer", "build", str(train), "-o", "names.tsv"])
    workspace = Workspace(Setup((train,), LoadOptions(gazetteers=((None, Path("names.tsv")),), case="ignore")))
    title = "the train names, ignoring case"
    for step in range(steps + 1):
        if step:
            best = workspace.current.diagnosis.suggestions[0]
            workspace.apply(best._change, title := best.title, may_create=True)
        run = workspace.current
        yield title, run.report["exact"].micro.f1, ner_rules.evaluate(dev, run.extractor)["exact"].micro.f1


def main():
    parser = corpora.folder_argument(__doc__)
    folder = (parser.parse_args().corpora or parser.error("name the folder of corpora")).resolve()
    with tempfile.TemporaryDirectory() as temporary, contextlib.chdir(temporary):
        rows = [[title, f"{train:.3f}", f"{dev:.3f}"] for title, train, dev in walk(folder)]
    corpora.print_table(["Step", "Train F1", "Dev F1"], rows)


if __name__ == "__main__":
    main()
