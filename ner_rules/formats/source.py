"""What a recogniser or reader is given: a file's bytes, and what the user said about reading it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, Location, counted, warn
from ner_rules.files.compression import plain_name
from ner_rules.files.decoding import decode, decode_blocks
from ner_rules.files.paths import STANDARD

Skip = Callable[[InputError], None]  # is given the error of each unreadable file or record; reading then goes on

# What the caller wants of a file's spans:
#   gold: they are required.
#   either: the file may be gold or plain text, as in `ner_rules.read`.
#   text: they are used if there are any.
#   raw: they are ignored.
Expects = Literal["gold", "either", "text", "raw"]

_SAMPLE = 1 << 18  # bytes


def refuse(error: InputError) -> None:
    """Raise the error: the `Skip` for callers that want nothing skipped."""
    raise error


@dataclass(frozen=True)
class Reading:
    """The user's options for reading files. An option that is None is detected from the file."""

    format: str | None = None
    encoding: str | None = None
    repair: str = "conlleval"
    text_column: str | None = None
    expects: Expects = "gold"
    tag_column: str | None = None
    tag_names: tuple[str, ...] = ()


@dataclass
class Source:
    """A decompressed file, with the options for reading it. Unless `is_whole`, `data` is only the file's start."""

    path: Path
    data: bytes
    reading: Reading = field(default_factory=Reading)
    skip: Skip = refuse
    is_whole: bool = True

    @cached_property
    def name(self) -> str:
        return "stdin" if self.path == STANDARD else str(self.path)

    @cached_property
    def suffix(self) -> str:
        return plain_name(self.path).suffix.lower()

    @property
    def is_gold(self) -> bool:
        return self.reading.expects == "gold"

    @cached_property
    def text(self) -> str:
        return decode(self.data, self.name, self.reading.encoding)

    @property
    def is_all_sampled(self) -> bool:
        """Does `sample` hold the whole file?"""
        return self.is_whole and len(self.data) <= _SAMPLE

    @cached_property
    def sample(self) -> str:
        """The first lines, for recognisers. They look only at ASCII, so a legacy encoding need not be known yet."""
        data = self.data[:_SAMPLE]
        if self.reading.encoding or b"\0" in data:
            text = next(decode_blocks([data], self.name, self.reading.encoding, is_whole=self.is_all_sampled))
        else:
            text = data.decode("utf-8-sig", errors="replace")
        if self.is_all_sampled:
            return text
        last_line_end = max(text.rfind("\n"), text.rfind("\r"))
        return text[: last_line_end + 1] or text

    def is_proved(self, format: str, fitting: int, misfits: int) -> bool:
        """Decide whether the file is in a format, from how many lines of the sample fit it and how many do not.

        Every line must fit, since reading prose in the wrong format drops text. Gold cannot be prose, so for gold most
        lines are enough, and the reader reports the faulty lines.
        """
        if not 0 < misfits < fitting:
            return fitting > misfits
        if not self.is_gold and misfits * 10 < fitting:
            warn(
                f"it looks like {format} but for {counted(misfits, 'line')}, so it is not read as that; "
                f"name the format {format} to be shown the fault",
                self.name,
            )
        return self.is_gold

    def as_one_document(self, text: str, first_line: int = 0) -> Corpus:
        return Corpus([Document(text, id=self.name, origin=Location(self.name), first_line=first_line)], self.name)
