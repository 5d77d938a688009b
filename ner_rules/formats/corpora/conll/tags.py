"""Entity tags (IO, IOB1, IOB2, BIOES, BILOU), and the spans that a run of them stands for."""

from ner_rules.errors import InputError, Location, option
from ner_rules.formats.corpora.conll.rows import Rows
from ner_rules.formats.corpora.conll.tagset import BEGIN, END, INSIDE, OUTSIDE, SINGLE, split_tag
from ner_rules.structures.arrays import grown, ints

REPAIRS = ("conlleval", "discard", "none")


class Runs:
    """The spans in a column of tags. Span `n` has the label `labels[n]`, and the rows from `first[n]` up to `last[n]`.

    `repairs` counts the ill-formed runs of tags. The mode `conlleval` keeps them, `discard` drops them, and `none`
    raises an error.
    """

    def __init__(self, rows: Rows, column: int, repair: str) -> None:
        self.rows = rows
        self.tag = self.rows.tag if column == 0 else self.rows.second_tag
        self.repair = repair
        self.repairs = 0
        self.count = 0
        self.first = ints(64)
        self.last = ints(64)
        self.labels: list[str] = []

        self.prefix = ints(self.rows.tags.count)  # by tag
        self.label = ints(self.rows.tags.count)
        self.names: list[str] = []
        numbers: dict[str, int] = {}
        for tag in range(self.rows.tags.count):
            prefix, name = split_tag(self.rows.tags.string(tag)) or (OUTSIDE, "")
            self.prefix[tag] = prefix
            self.label[tag] = numbers.setdefault(name, len(numbers))
            self.names.append(name)
        self.marks_ends = False
        for row in range(self.rows.count):
            self.marks_ends |= self.prefix[self.tag[row]] >= END
        row = 0
        while row < self.rows.count:
            row = row + 1 if self.prefix[self.tag[row]] == OUTSIDE else self._run(row)

    def _run(self, first: int) -> int:
        """Read the run that opens at this row, and return the row after it."""
        opening = closing = self.prefix[self.tag[first]]
        last = first + 1
        while closing < END and last < self.rows.count and not self.rows.opens[last]:
            following = self.prefix[self.tag[last]]
            if following not in (INSIDE, END) or self.label[self.tag[last]] != self.label[self.tag[first]]:
                break
            closing = following
            last += 1
        opens_well = opening in (BEGIN, SINGLE)
        if not opens_well or (self.marks_ends and closing < END):
            self.repairs += 1
            if self.repair == "none":
                raise self._refusal(last - 1 if opens_well else first, opens_well)
            if self.repair == "discard":
                return last
        if self.count == len(self.first):
            self.first = grown(self.first, 2 * self.count)
            self.last = grown(self.last, 2 * self.count)
        self.first[self.count] = first
        self.last[self.count] = last
        self.labels.append(self.names[self.tag[first]])
        self.count += 1
        return last

    def _refusal(self, row: int, unclosed: bool) -> InputError:
        tag = self.rows.tags.string(self.tag[row])
        fault = "is not followed by the tag that ends its span" if unclosed else "continues no span of its label"
        return InputError(
            f"{tag} {fault}; correct it, or pass {option('repair', 'conlleval')}",
            Location(self.rows.name, self.rows.line[row]),
        )
