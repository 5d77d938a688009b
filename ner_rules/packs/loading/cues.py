"""The table of cues that a `context` step reads."""

from dataclasses import replace
from pathlib import Path

from ner_rules.errors import InputError, Location, Message, PackError, excerpt, suggest
from ner_rules.files.decoding import read_text
from ner_rules.files.lines import split_lines
from ner_rules.formats.dictionaries.entries import Entries
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.locate import PackFileError, beside
from ner_rules.packs.model import Step
from ner_rules.text.language import Language

KINDS = ("forward", "backward", "both", "answer", "section", "pseudo", "end")
_HEADER = ["phrase", "attribute", "kind"]


def with_cues(step: Step, language: Language) -> Step:
    """Return the step with its cues loaded, from the file that it names or else from the language's table."""
    files = [beside(Path(step.where.file).parent, file) for file in step.options.get("cues", ())]
    if not files and not language.cues:
        problem = f"no cues come with the language {language.code}; write a table of them, and name it under `cues`"
        raise PackError(Message(problem, step.where))
    path = files[0] if files else Path(language.cues[0])
    try:
        lines = split_lines(read_text(path))
    except InputError as error:
        raise PackFileError(error.message.within(step.where), files=[path]) from None
    rows = {
        number: [cell.strip() for cell in line.strip().split("\t")]
        for number, line in enumerate(lines, 1)
        if line.strip()
    }
    rows = {number: row for number, row in rows.items() if [cell.lower() for cell in row] != _HEADER}
    problems = [] if rows else [Message("there are no cues in it", path)]
    for number, row in rows.items():
        where = Location(str(path), number)
        if len(row) != len(_HEADER) or not all(row):
            problems.append(
                Message(f"{excerpt(lines[number - 1])} needs, with tabs between: {', '.join(_HEADER)}", where)
            )
        elif row[2].lower() not in KINDS:
            problems.append(Message(f"a cue's kind cannot be {row[2]}; {suggest(row[2], KINDS)}", where))
    if problems:
        raise PackError(*problems)
    entries = Entries(str(path), [row[0] for row in rows.values()], list(rows))
    cues = Gazetteer(path.stem, entries, Location(str(path)), case="ignore")
    return replace(step, cues=cues, meanings=tuple((row[1], row[2].lower()) for row in rows.values()))
