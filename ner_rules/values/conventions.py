"""The settings that value parsers need, because a span's text does not give them."""

from dataclasses import dataclass, replace

from ner_rules.text.language import Language, english
from ner_rules.values.vocabulary import Vocabulary, vocabulary_of

DATE_ORDERS = ("dmy", "mdy", "ymd")
DECIMAL_MARKS = ("point", "comma")


@dataclass(frozen=True)
class Conventions:
    """How to read ambiguous dates and numbers. A field is None if it is not set; in `a | b`, `b` overrides."""

    date_order: str | None = None
    decimal_mark: str | None = None
    today: str | None = None  # in ISO 8601
    language: Language | None = None

    def __or__(self, later: "Conventions") -> "Conventions":
        return replace(self, **{name: value for name, value in vars(later).items() if value})

    def in_language(self, language: Language) -> "Conventions":
        """Return the conventions with a language's words, and with its habits where they have no setting."""
        return Conventions(language.date_order, language.decimal_mark, language=language) | self

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.language or english())
