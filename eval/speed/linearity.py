"""How the cost of tuning, checking and reading grows with the size of one document or list."""

import tempfile
import warnings
from pathlib import Path

import ner_rules
from eval import corpora
from eval.speed.timing import seconds

# The first two make the most elements for their size. The last makes a parser look far ahead.
MARKUP = {"empty headings": "#\n", "table rows": "-|\n", "open brackets": "["}


def joined(documents):
    """Return the documents as a single one."""
    spans, offset = [], 0
    for document in documents:
        spans += [span.replace(start=span.start + offset, end=span.end + offset) for span in document.spans]
        offset += len(document.text) + 2
    return ner_rules.Document("\n\n".join(document.text for document in documents), spans)


def row(work, run):
    """Time `run` on a tenth of its input, and on ten tenths."""
    run(1)
    small, large = run(1), run(10)
    return [work, f"{large:.2f} s", f"a tenth of it {small:.3f} s", f"{small / large:.2f}"]


def rows(_texts, _phrases, folder):
    warnings.simplefilter("ignore", ner_rules.InputWarning)
    if folder:
        train, dev = (ner_rules.read(folder / file) for file in corpora.BC5CDR_ABSTRACTS)
        extractor = ner_rules.load(gazetteers=ner_rules.build_gazetteer(train), case="smart", match="abbreviations")
        for name, tool in (("--by-rule", ner_rules.by_rule), ("--diagnose", ner_rules.diagnose)):

            def tune(tenths, tool=tool):
                gold = [joined(dev[: 50 * tenths])]
                return seconds(lambda: tool(gold, extractor))

            yield row(f"`{name}` on 500 abstracts as one document", tune)
            apart, whole = seconds(lambda tool=tool: tool(dev, extractor)), tune(10)
            yield ["", "", f"the same, apart, {apart:.2f} s", f"{apart / whole:.2f}"]

    with tempfile.TemporaryDirectory() as temporary:
        table, page = Path(temporary) / "ids.tsv", Path(temporary) / "page.md"

        def check(tenths):
            table.write_text("phrase\tlabel\tid\n" + "".join(f"Oslo\tX\tD{id}\n" for id in range(20_000 * tenths)))
            return seconds(lambda: ner_rules.check_gazetteer(table))

        yield row("`gazetteer check` on 200,000 ids of one phrase", check)
        for name, unit in MARKUP.items():

            def read(tenths, unit=unit):
                page.write_text(unit * (100_000 * tenths // len(unit)))
                return seconds(lambda: ner_rules.read(page))

            yield row(f"1 MB of Markdown, all {name}", read)
