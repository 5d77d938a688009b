"""`ner-rules gazetteer grow`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ner_rules.cli import options
from ner_rules.cli.commands.gazetteer.sources import read_dictionary
from ner_rules.cli.options.packs import PackOptions
from ner_rules.cli.output import Skipped, as_data, check_output, chosen_format, results, say
from ner_rules.cli.progress import Bar, Stages
from ner_rules.discovery import CANDIDATES, METHODS
from ner_rules.errors import Error, counted
from ner_rules.files.atomic import check_pack_folder, update_folder
from ner_rules.files.paths import STANDARD
from ner_rules.formats.read_stream import Inputs, input_files, raw_reading
from ner_rules.text.folding import one_line

if TYPE_CHECKING:
    from ner_rules.discovery.entries import Decisions, Growth


def grow(
    paths: Annotated[list[Path], Argument(metavar="PATH...", readable=False, help="Raw text: files or folders.")],
    lists: Annotated[
        list[str] | None, Option("-g", "--gazetteer", metavar="[LABEL=]SEEDS", help="A list of seeds; repeatable.")
    ] = None,
    packs: Annotated[
        list[str] | None, Option("-r", "--rules", metavar="PACK", help="Seed rules, such as collins-singer.")
    ] = None,
    classes: Annotated[
        list[str] | None, Option("--class", metavar="LABEL=A,B", help="Nouns for a label's members; repeatable.")
    ] = None,
    method: Annotated[str, Option(metavar="NAME", help=f"{', '.join(METHODS)}.")] = METHODS[0],
    candidates: Annotated[str, Option(metavar="KIND", help=f"{', '.join(CANDIDATES)}.")] = CANDIDATES[0],
    top: Annotated[int, Option(metavar="N", min=1, help="New entries for each label.")] = 300,
    output: options.Output = None,
    pack_folder: Annotated[
        Path | None, Option("--pack", metavar="DIR", help="Also write a pack of the seeds, entries and rules.")
    ] = None,
    force: options.Force = False,
    review: Annotated[bool, Option("--review", help="Accept and reject entries in the workbench.")] = False,
    port: options.Port = 0,
    no_browser: options.NoBrowser = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
) -> None:
    """Grow a dictionary from a few seeds and raw text.

    \b
    Examples:
      ner-rules gazetteer grow notes/ -g DRUG=drugs.txt -g ILLNESS=illnesses.txt -o grown.tsv --review
      ner-rules gazetteer grow news/ --class LOC=city,country --method patterns -o places.tsv
    """
    from ner_rules.discovery import growing
    from ner_rules.discovery import grown_pack as pack
    from ner_rules.discovery import review_files as records  # NumPy and SciPy are slow to import

    method, candidates = (
        options.one_of("--method", method, METHODS),
        options.one_of("--candidates", candidates, CANDIDATES),
    )
    output = None if output == STANDARD else output
    if not (lists or packs or classes) and method != "clusters":
        raise Error("there is nothing to grow from; give seeds with -g LABEL=FILE, -r or --class, or --method clusters")
    if review and (output is None or method == "clusters"):
        raise Error("--review needs -o, beside which it keeps your decisions, and a method other than clusters")
    is_csv = chosen_format(None, output, ("tsv", "csv"), {".tsv": "tsv", ".csv": "csv"}) == "csv"
    names: dict[str, list[str]] = {}
    decisions_file = output and records.decisions_file(output)
    own = {path.resolve() for path in (output, decisions_file, pack_folder) if path}
    files = [
        file
        for file in input_files(paths)
        if file in paths or own.isdisjoint([file.resolve(), *file.resolve().parents])
    ]
    sources: list[str | Path] = [*files]
    for entries, terms in (read_dictionary(argument, "smart") for argument in lists or ()):
        sources += entries.files
        for term in terms:
            names.setdefault(term.label, []).append(one_line(term.phrase))
    rules = PackOptions(packs).load_if_given()
    check_output(output, sources)
    if pack_folder:
        check_pack_folder(pack_folder, force, [*paths, *sources, *(rules.pack.files if rules else ())])
    decisions, skipped = records.read_decisions(decisions_file) if decisions_file else {}, Skipped()
    with Stages("growing") as stages:
        done = iter(range(1, 3))
        texts = _texts(Inputs(files, raw_reading(input_format, encoding, text_column), skipped))
        seeds = growing.Seeds(names, _nouns(classes), rules)
        grower = growing.Grower(texts, seeds, candidates, lambda: stages.show(next(done), 3))

        def regrow(decisions: "Decisions") -> "Growth":
            """Everything is written each time, so that a review may end at any moment."""
            growth = grower.grow(method, top, decisions)
            with results(output, sources) as stream:
                records.write_entries(growth.entries, as_data(stream), "," if is_csv else "\t")
            if pack_folder:
                update_folder(pack_folder, pack.pack_files(grower, growth))
            return growth

        growth = regrow(decisions)
    for line in _summary(growth, grower.counts.contexts.name):
        say(line)
    if review and decisions_file:
        from ner_rules.workbench.review import Review
        from ner_rules.workbench.server import serve

        serve(Review(decisions_file, regrow).page(), port, open_browser=not no_browser)
        regrow(records.read_decisions(decisions_file))
    skipped.exit_if_any()


def _texts(inputs: Inputs) -> Iterator[str]:
    with Bar(inputs.files) as bar:
        for text in inputs.texts():
            yield text
            bar.advance(inputs.bytes_read)


def _nouns(classes: list[str] | None) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for argument in classes or ():
        label, _, nouns = map(str.strip, argument.partition("="))
        if not label or not nouns.strip(", ") or "=" in nouns:
            raise Error(f"--class takes one label and its nouns, as in LOC=city,country; {argument} is not that")
        found.setdefault(label, []).extend(options.names([nouns]) or ())
    return found


def _summary(growth: "Growth", context_name: Callable[[int], str]) -> Iterator[str]:
    if not growth.labels:
        yield "No groups were found: too few names recur in the text."
    for number, label in enumerate(growth.labels):
        phrases = [entry.phrase for entry in growth.entries if entry.label == label]
        examples = f", such as {', '.join(phrases[:6])}" if phrases else ""
        yield f"{label}: {counted(len(phrases), 'entry', 'entries')}{examples}"
        contexts = [
            context_name(one.context) for one in growth.clues if one.label == number and one.context is not None
        ]
        if typical := growth.groups.get(label) or "; ".join(contexts[:4]):
            yield f"  contexts: {typical}"
