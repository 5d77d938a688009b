"""Tokens, words, numbers and exact phrases: "How text is read" in docs/language.md."""

import re
import unicodedata
from functools import cache
from itertools import pairwise

from ner_rules.text.folding import fold, fold_accents, fold_case
from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.tokenizer.flags import ENTRY_DOT, HARD_BREAK, IN_AMOUNT, IN_NUMBER, NEW_COLUMN, NEW_SENTENCE
from ner_rules.text.tokenizer.tokens import Tokens


def kind_of(character):
    """Return a code: space, (i)nvisible, (m)ark, (c)haracter of an unspaced script, (d)igit, (a) letter, (s)ymbol."""
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Cf":
        return "i"
    if unicodedata.category(character).startswith("M"):
        return "m"
    if re.match("CJK|HIRAGANA|KATAKANA|HANGUL|THAI", unicodedata.name(character, "")):
        return "c"
    return "d" if character.isdecimal() else "a" if character.isalpha() else "s"


class Text:
    """A text as tokens. A place is the gap before the token of that number; a span runs from one place to another."""

    def __init__(self, text):
        self.text = text
        kinds = "".join(map(kind_of, text))
        self.bounds = [match.span() for match in re.finditer("a(i*[am])*|d(i*[dm])*|[csm](i*m)*", kinds)]
        self.kinds = [kinds[start] for start, _ in self.bounds]
        self.tokens = [text[start:end] for start, end in self.bounds]
        self.count = len(self.tokens)

    def gap(self, place):
        return self.text[self.bounds[place - 1][1] : self.bounds[place][0]]

    def touching(self, place):
        return 0 < place < self.count and not any(map(str.isspace, self.gap(place)))

    def glued(self, place):
        return self.touching(place) and {self.kinds[place - 1], self.kinds[place]} <= {"a", "d"}

    def line_breaks(self, place):
        return len(re.findall("\r\n|[\r\n]", self.gap(place)))

    def slice(self, start, end):
        return self.text[self.bounds[start][0] : self.bounds[end - 1][1]]

    def lay_out(self, pack, entry_dots):
        """Find the edges of sentences, lines, columns, numbers and words."""
        tokens = Tokens()
        tokens.scan(self.text)
        for dot in entry_dots:
            tokens.flags[dot] |= ENTRY_DOT
        Segmenter(tokens, pack.language, pack.no_break_after, pack.line_breaks or "auto").mark()
        self.sentence_edges, self.line_ends, self.columns, self.in_number, self.in_amount = (
            {place for place in range(self.count + 1) if tokens.flags[place] & flag}
            for flag in (NEW_SENTENCE, HARD_BREAK, NEW_COLUMN, IN_NUMBER, IN_AMOUNT)
        )
        self.lines = {0, self.count} | {place for place in range(1, self.count) if self.line_breaks(place)}
        self.edges = self.word_edges()

    def spans_from(self, start, longest):
        """Yield the end of each span that starts here, has at most `longest` tokens and holds no blank line."""
        for end in range(start + 1, min(start + longest, self.count) + 1):
            yield end
            if end < self.count and self.line_breaks(end) > 1:
                return

    def words(self, start, end):
        """Return the start and end of each word in a span."""
        return list(pairwise([start, *sorted(self.edges & set(range(start + 1, end))), end]))

    def opens_sentence(self, token):
        """Is this the first token of its sentence that is not punctuation?"""
        opening = max(place for place in self.sentence_edges if place <= token)
        return self.kinds[token] not in "sm" and set(self.kinds[opening:token]) <= {"s", "m"}

    def ending_at(self, place):
        return fold(self.text[: self.bounds[place - 1][1]]) if place else ""

    def starting_at(self, place):
        return fold(self.text[self.bounds[place][0] :]) if place < self.count else ""

    def word_edges(self):
        """Write each token as one letter, with a space for a gap, and find the words with a regex."""
        codes, places = "", {}
        for place, (token, kind) in enumerate(zip(self.tokens, self.kinds, strict=True)):
            is_second_half = place > 1 and len(list(self.readings(place - 2))) > 1 and place not in self.line_ends
            codes += "" if self.touching(place) or is_second_half else " "
            places[len(codes)] = place
            if kind == "a":
                codes += "s" if token in "sS" else "l" if len(fold(token)) == 1 else "w"
            elif kind == "d":
                codes += "3" if len(token) == 3 else "1" if len(token) < 3 else "9"
            elif token == "." and self.lacks_space(place, codes):
                codes += ":"
            else:
                codes += fold(token) if fold(token) in "-.&'," and token != "—" else "#"
        part, possessive = "[slw139]+", "'s(?![139])"
        joiner = f"(?:[-.&]|(?!{possessive})'|(?<=[13]),(?=3))"
        word = rf"{part}(?:{joiner}{part})*(?:(?<=[slw139]\.[sl])[.:])?|{possessive}|\S"
        return {places[match.start()] for match in re.finditer(word, codes)} | {self.count}

    def lacks_space(self, dot, codes):
        """Does a new word start after this dot? `codes` are those of the text before it."""
        if not (self.touching(dot) and self.touching(dot + 1)):
            return False
        before, word = fold(self.tokens[dot - 1]), fold(self.tokens[dot + 1])
        is_title_case = word[0].isupper() and word[1:2].islower()
        if len(before) == 1 and before.isalpha():
            return before.isupper() and is_title_case and len(self.tokens[dot + 1]) > 2
        if before == "Dr":
            return is_title_case or word == "J"
        in_path = self.touching(dot - 1) and (self.tokens[dot - 2] == "/" or re.search(r"[slw139]\.[slw139]$", codes))
        goes_on = re.match(r"[(/]|\.[^\W\d]", after := self.starting_at(dot + 2)) and self.touching(dot + 2)
        return is_title_case and not in_path and not (goes_on and (after[0] != "." or after[1].islower()))

    def is_number(self, start, end):
        """Is this a number of several tokens, perhaps without its sign or tolerance?"""
        is_held = end > start + 1 and set(range(start + 1, end)) <= self.in_amount
        opens = start not in self.in_amount or self.kinds[start] == "d" or start + 1 in self.in_number
        closes = self.kinds[end - 1] == "d" or end - 1 in self.in_number
        return is_held and opens and closes and not {start, end} & self.in_number

    def end_of_amount(self, start, end):
        """Take in the multiplier after a number, or the rest of a unit."""
        parted = self.line_ends | self.columns
        if self.kinds[end - 1] == "d" and self.tokens[end : end + 1] == ["million"] and end not in parted:
            return end + 1
        unit = end - 1
        while unit > start and self.touching(unit) and self.kinds[unit - 1] != "d":
            unit -= 1
        is_unit = self.kinds[end - 1] == "a" and len(self.tokens[end - 1]) <= 5 and unit not in parted
        while is_unit and unit and self.kinds[unit - 1] == "d" and self.touching(end) and self.touching(end + 1):
            if self.tokens[end] != "/" or self.tokens[end + 1] not in ("kg", "s"):
                break
            end += 2 + (self.glued(end + 2) and len(self.tokens[end + 2]) == 1)
        return end

    def is_fragment(self, start, end):
        """Does the span cut a number, a unit or a contraction?"""
        before, after = self.ending_at(start)[-2:], self.starting_at(end)[:2]
        first, last = fold(self.tokens[start]), fold(self.tokens[end - 1])
        if self.touching(start) and self.touching(start - 1):
            if (first + before).replace(".", "", 1).isdecimal() and before[1] == ".":
                return True
            if first == "s" and self.kinds[start - 2] == "a" and before[1] == "'" and self.kinds[start - 1] == "s":
                return True
        if self.touching(end) and self.touching(end + 1):
            if last.isdecimal() and re.match(r"\.\d", after):
                return True
            is_letter = end == start + 1 and len(last) == 1 and last.isalpha()
            if is_letter and after[0] == "'" and self.kinds[end + 1] == "a" and self.tokens[end + 1] != "s":
                return True
        return bool({start, end} & self.in_number) or self.end_of_amount(start, end) > end

    def phrase_ends(self, phrase, start, case="exact", accents=False):
        """Return where the phrase can end, if it starts at this token."""
        entry, key = tokenized(phrase), folding(phrase, case, accents)
        if not any(key(token) == key(entry.tokens[0]) for token, _ in self.readings(start)):
            return set()
        places = {start}
        leading = True
        for index, wanted in enumerate(entry.tokens):
            leading = index == 0 or (leading and entry.kinds[index - 1] in "sm" and entry.touching(index))
            places = {
                end
                for at in places
                if at < self.count
                if index == 0 or (self.line_breaks(at) < 2 and self.glued(at) == entry.glued(index))
                if index == 0 or not leading or self.touching(at)
                for token, end in self.readings(at)
                if key(token) == key(wanted)
            }
        return places

    def readings(self, at):
        """Yield the token with its end; and if it is hyphenated at a line end, the joined word too."""
        yield self.tokens[at], at + 1
        if (
            self.kinds[at : at + 3] == ["a", "s", "a"]
            and self.tokens[at + 1] in "-–"
            and self.touching(at + 1)
            and self.line_breaks(at + 2) == 1
        ):
            yield self.tokens[at] + self.tokens[at + 2], at + 3


@cache
def tokenized(phrase):
    return Text(phrase)


def is_acronym(phrase):
    return phrase.isupper() and sum(map(str.isalpha, phrase)) <= 5


def keeps_case(phrase, case):
    return case == "exact" or (case == "smart" and is_acronym(phrase))


@cache
def folding(phrase, case, accents):
    """Return the function that gives the form in which tokens are compared with those of this entry."""
    ignores_case = not keeps_case(phrase, case)

    @cache
    def key(token):
        token = fold_case(fold(token)) if ignores_case else fold(token)
        return fold_accents(token) if accents else token

    return key
