"""`ner-rules gazetteer grow`."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import ner_rules
from ner_rules.cli import options
from ner_rules.cli.options.packs import Language, PackOptions, labelled_path
from ner_rules.cli.output import Skipped, as_data, chosen_format, results, say
from ner_rules.cli.progress import Bar, Stages
from ner_rules.discovery import CANDIDATES, METHODS
from ner_rules.errors import Error, counted
from ner_rules.files.atomic import check_pack_folder
from ner_rules.files.paths import STANDARD
from ner_rules.formats.dictionaries.options import split_options
from ner_rules.formats.read_stream import Inputs, input_files, raw_reading
from ner_rules.formats.writing import check_output

if TYPE_CHECKING:
    from ner_rules.discovery.grown_gazetteer import GrownGazetteer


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
    language: Language = None,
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
    from ner_rules.discovery import review_files  # NumPy and SciPy are slow to import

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
    if output and output.name.lower().endswith(review_files.DECISIONS_SUFFIX):
        raise Error(
            f"a name that ends in {review_files.DECISIONS_SUFFIX} is for a review's decisions; choose another -o"
        )
    decisions_file = output and review_files.decisions_file(output)
    files = _text_files(paths, [path for path in (output, pack_folder) if path], review_files.DECISIONS_SUFFIX)
    seeds, rules = (
        [labelled_path(argument) for argument in lists or ()],
        PackOptions(packs, language=language).load_if_given(),
    )
    sources = [*files, *(split_options(path)[0] for _, path in seeds)]
    check_output(output, sources)
    if pack_folder:
        check_pack_folder(pack_folder, force, [*paths, *sources, *(rules.pack.files if rules else ())])
    if output and (old_file := review_files.adopt_old_decisions(output)):
        say(f"The decisions in {old_file} were copied to {decisions_file}, which {output} uses from now on.")

    def save(grown: "GrownGazetteer") -> None:
        """Write the output and any pack."""
        with results(output, sources) as stream:
            review_files.write_entries(grown.entries, as_data(stream), "," if is_csv else "\t")
        if pack_folder:
            grown.write_pack(pack_folder, overwrite=True)

    skipped, passes = Skipped(), count(1)
    with Stages("growing") as stages:
        grown = ner_rules.grow(
            _texts(Inputs(files, raw_reading(input_format, encoding, text_column), skipped)),
            seeds,
            extractor=rules,
            classes=_nouns(classes),
            method=method,
            language=language,
            candidates=candidates,
            top=top,
            decisions=review_files.read_decisions(decisions_file) if decisions_file else None,
            progress=lambda: stages.show(next(passes), 3),
        )
        save(grown)
    for line in _summary(grown):
        say(line)
    if review and decisions_file:
        from ner_rules.workbench.review import Review
        from ner_rules.workbench.server import serve

        reviewing = Review(decisions_file, grown, save)
        serve(reviewing.page(), port, open_browser=not no_browser)
        reviewing.rank()
    skipped.exit_if_any()


def _text_files(paths: list[Path], outputs: list[Path], decisions_suffix: str) -> list[Path]:
    """Return the files to read. In a folder, the outputs of an earlier run and all decisions are passed over."""
    written = {path.resolve() for path in outputs}
    files = [file for file in input_files(paths) if file in paths or not file.name.endswith(decisions_suffix)]
    return [file for file in files if file in paths or written.isdisjoint([file.resolve(), *file.resolve().parents])]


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


def _summary(grown: "GrownGazetteer") -> Iterator[str]:
    if not grown.labels:
        yield "No groups were found: too few names recur in the text."
    for label in grown.labels:
        phrases = [entry.phrase for entry in grown.entries if entry.label == label]
        examples = f", such as {', '.join(phrases[:6])}" if phrases else ""
        yield f"{label}: {counted(len(phrases), 'entry', 'entries')}{examples}"
        if contexts := grown.contexts(label):
            yield f"  contexts: {contexts}"
