"""Speed of the workbench: the time from saving a file until a client has the new score."""

import json
import tempfile
import time
import urllib.request
from pathlib import Path

import ner_rules
from eval import corpora
from eval.speed.timing import race
from ner_rules.packs.options import LoadOptions
from ner_rules.workbench.routes import tuning_page
from ner_rules.workbench.server import running
from ner_rules.workbench.setup import Setup
from ner_rules.workbench.workspace import Workspace


def rows(_texts, _phrases, folder):
    if not folder:
        return
    import spacy

    train, dev = (folder / file for file in corpora.BC5CDR_ABSTRACTS)
    names = ner_rules.build_gazetteer(ner_rules.read(train))
    entries = [(phrase, label) for label, phrases in names.items() for phrase in phrases]
    texts = [document.text for document in ner_rules.read(dev)]

    def load_and_tag():
        ruler = spacy.blank("en")
        ruler.add_pipe("entity_ruler").add_patterns([{"label": label, "pattern": phrase} for phrase, label in entries])
        return [document.ents for document in ruler.pipe(texts)]

    with tempfile.TemporaryDirectory() as temporary:
        table = Path(temporary) / "names.tsv"
        table.write_text("phrase\tlabel\n" + "".join(f"{phrase}\t{label}\n" for phrase, label in entries))
        with running(tuning_page(Workspace(Setup((dev,), LoadOptions(gazetteers=((None, table),)))))) as url:
            versions = [1]
            time.sleep(0.5)  # for the watcher to start

            def save_and_wait():
                with table.open("a") as stream:
                    stream.write(f"entry {len(versions)}\tDisease\n")
                request = json.dumps({"version": versions[-1]}).encode()
                with urllib.request.urlopen(url.replace("/?", "/api/state?"), request) as response:
                    versions.append(json.load(response)["version"])

            ours, theirs = race(save_and_wait, load_and_tag, rounds=5)
    name = f"workbench, save to new score: {len(entries):,} phrases, {len(texts)} abstracts"
    yield [name, f"{ours:.3f} s", f"EntityRuler, loading and tagging {theirs:.2f} s", f"{theirs / ours:.1f}"]
