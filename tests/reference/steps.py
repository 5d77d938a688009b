"""The steps that propose or veto entities: "Document steps" in docs/language.md.

The docs say what each step is for. The tests of case and of edges here are undocumented.
"""

import re
from collections import Counter
from dataclasses import replace

from ner_rules.text.acronyms import is_scrambled, is_short_form, long_form_start
from ner_rules.text.folding import caseless
from ner_rules.text.stems import singular_acronym

from .entities import Found
from .text import is_acronym

LONGEST_NAME = 32  # tokens
DEFINITION_REACH = 30  # tokens, in the brackets and before them
DESIGNATORS = """
    AB AG ASA Bhd BV Co Company Corp Corporation GmbH Group Holding Holdings Inc Incorporated Limited LLC LLP LP Ltd NV
    Oy Plc Pte Pty SA SpA FC Jr Sr II III IV
"""


def names_for(step, entities):
    """Return the entities that a step starts from."""
    if step.labels:
        return [entity for entity in entities.standing if entity.label in step.labels]
    return [entity for entity in entities.standing if not entity.is_candidate]


def case_of(token):
    if token.isupper():
        return "upper"
    if token[0].istitle():
        return "capitalised"
    return "lower" if token[0].islower() else "none"


class DocumentStep:
    """One run of a step. A subclass's `spans` yields the start, end and antecedent of each span that it would label."""

    def __init__(self, step, text, entities):
        self.step, self.text, self.entities = step, text, entities
        self.names = names_for(step, entities)
        self.keys = [caseless(token) for token in text.tokens]
        self.cases = [case_of(token) for token in text.tokens]

    def propose(self):
        proposals = []
        for start, end, antecedent in self.spans():
            label, hit = (antecedent.label, antecedent.hit) if antecedent else (self.step.label, None)
            holder = self.entities.at(start)
            # Only `abbreviations` takes over an entity that has the label already, so as to pass on the concept id.
            if holder and (holder is antecedent or (holder.label == label and self.step.kind != "abbreviations")):
                continue
            if found := self.entities.admitted(Found(start, end, label, self.step, hit=hit, antecedent=antecedent)):
                proposals.append(found)
        return proposals

    def key(self, start, end):
        """Names are compared token by token, without case."""
        return tuple(self.keys[start:end])

    def occurrences(self, keys):
        """Yield the start and end of each span that has one of these keys."""
        longest = min(max(map(len, keys), default=0), LONGEST_NAME)
        for start in range(self.text.count):
            for end in self.text.spans_from(start, longest):
                if self.key(start, end) in keys:
                    yield start, end


class Aliases(DocumentStep):
    def spans(self):
        # Each alias has its entity, its form, and the case of its first token. Whole names come before short forms.
        aliases = {}
        names = [name for name in self.names if len(name.tokens) <= LONGEST_NAME]
        for name in names:
            if "repeats" in self.forms(name):
                aliases.setdefault(self.key(name.start, name.end), (name, "repeats", self.cases[name.start]))
        for name in names:
            for form, key, case in self.short_forms(name):
                if form in self.forms(name):
                    aliases.setdefault(key, (name, form, case))
        for start, end in self.occurrences(aliases):
            name, form, case = aliases[self.key(start, end)]
            is_alike = self.cases[start] == "upper" if form == "initials" else self.is_written_like(case, start, end)
            if is_alike and {start, end} <= self.text.edges:
                if self.entities.admitted(Found(start, end, name.label, self.step)):
                    self.entities.fired[f"alias: {form}"] += 1
                yield start, end, name

    def forms(self, name):
        if forms := self.step.options.get("forms"):
            return forms
        if name.label.upper() in ("PER", "PERS", "PERSON"):
            return "repeats", "no_designator", "last_word", "first_word"
        return "repeats", "no_designator", "initials"

    def short_forms(self, name):
        """Yield the form, key and case of each short form of a name."""
        words = self.without_designators(self.text.words(name.start, name.end))
        start, end = name.start, words[-1][1]
        if end < name.end:
            yield "no_designator", self.key(start, end), self.cases[start]
        if len(words) == 1:
            return
        last = words[-1][0]
        if self.can_stand_alone(last, end):
            yield "last_word", self.key(last, end), self.cases[last]
        while last > start + 1 and self.cases[last - 1] == "lower":  # de Gaulle
            last -= 1
            yield "last_word", self.key(last, end), "lower"
        if self.can_stand_alone(*words[0]):
            yield "first_word", self.key(*words[0]), self.cases[start]
        for stop, skipped_case in ((end, "lower"), (end, None), (name.end, "lower")):
            firsts = [at for at in range(start, stop) if at in self.text.edges and self.text.kinds[at] == "a"]
            initials = "".join(self.text.tokens[first][0] for first in firsts if self.cases[first] != skipped_case)
            if len(initials) > 1 and self.cases[start] != "lower":
                yield "initials", (caseless(initials),), "upper"

    def without_designators(self, words):
        """Drop the designators from a name's end, with a last dot and the punctuation before them."""
        listed = self.step.options.get("designators") or DESIGNATORS.split()
        designators = {caseless(word.replace(".", "")) for word in listed}
        kept = list(words)
        while len(kept) > 1:
            word = self.text.slice(*kept[-1])
            if self.text.kinds[kept[-1][0]] == "s":
                is_spare = word == "." or kept != words
            else:
                is_spare = caseless(word.replace(".", "")) in designators
            if not is_spare:
                break
            kept.pop()
        return kept

    def can_stand_alone(self, start, end):
        return self.cases[start] in ("capitalised", "upper") and len(self.text.slice(start, end)) > 1

    def is_written_like(self, name_case, start, end):
        """Is the span written enough like a name whose first token has this case?"""
        text, case = self.text, self.cases[start]
        is_followed = end < text.count and end not in text.sentence_edges | text.columns and not self.entities.at(end)
        if is_followed and case == self.cases[end] == "capitalised":  # `Lee` in `Lee County`
            return False
        if case == name_case or end > start + 1:
            return True
        if name_case == "lower":
            return text.opens_sentence(start)
        # A headline has `LEE` for `Lee`, but `Who` is not the `WHO`.
        return case != "lower" and len(text.tokens[start]) > (2 if case == "upper" else 3)


class Abbreviations(DocumentStep):
    def spans(self):
        short_forms = {}  # each with its entity, and its first token as written
        for kind, start, end, name in self.definitions():
            self.entities.fired[f"abbreviation: {kind}"] += 1
            if kind == "long form of a hit":
                yield start, end, name
                continue
            meaning = name, self.text.tokens[start]
            if short_forms.setdefault(self.key(start, end), meaning)[0] is not name:
                self.entities.fired["abbreviation: second definition"] += 1
                yield start, end, name
            short = self.text.slice(start, end)
            if end == start + 1 and singular_acronym(short).isupper():  # `NSAIDs` defines `NSAID`, and the reverse
                other_number = short + "s" if short.isupper() else singular_acronym(short)
                short_forms.setdefault((caseless(other_number),), meaning)
        for start, end in self.occurrences(short_forms):
            name, written = short_forms[self.key(start, end)]
            is_alike = self.text.tokens[start].removesuffix("s") == written.removesuffix("s")
            if is_alike and self.stands_apart(start, end):
                yield start, end, name

    def stands_apart(self, start, end):
        """A short form is still itself in `DOX-induced` and `anti-DOX`, but not in `DOX-2`."""
        text = self.text
        opens = start in text.edges or text.kinds[:start][-2:] == ["a", "s"]
        return opens and (end in text.edges or text.kinds[end : end + 2] == ["s", "a"])

    def name_at(self, token):
        return next((name for name in self.names if token in name.tokens), None)

    def brackets(self):
        """Yield each opening bracket, with the span inside it: without quotes, and up to any comma or semicolon."""
        text = self.text
        for bracket in range(1, text.count):
            if text.tokens[bracket] not in "([（":
                continue
            reach = range(bracket + 1, min(bracket + DEFINITION_REACH, text.count))
            closings = [place for place in reach if place in text.edges and text.tokens[place] in ")]）;,"]
            if closings and closings[0] > bracket + 1:
                start, end = bracket + 1, closings[0]
                if end - start > 2 and text.tokens[start] in '"“' and text.tokens[end - 1] in '"”':
                    start, end = start + 1, end - 1
                yield bracket, start, end

    def definitions(self):
        """Yield the kind of each definition, the span that it defines, and the entity that gives the label."""
        text = self.text
        for bracket, start, end in self.brackets():
            outer, inner, inside = self.name_at(bracket - 1), self.name_at(end - 1), text.slice(start, end)
            long_form = self.long_form_before(bracket, inside)
            if outer:
                is_defined = long_form is not None or is_scrambled(inside, text.slice(outer.start, bracket))
                if is_short_form(inside) and is_defined:
                    yield "long form (SF)", start, end, outer
            elif inner:
                if is_short_form(inside) and inner.is_hit and inner.start == start and long_form in text.edges:
                    yield "long form of a hit", long_form, bracket, inner
                word = max(edge for edge in text.edges if edge < bracket)
                short = text.slice(word, bracket)
                if not short.islower() and is_short_form(short) and long_form_start(short, inside) >= 0:
                    yield "SF (long form)", word, bracket, inner

    def long_form_before(self, bracket, short):
        """Return the first token of the long form that ends at the bracket, within its sentence; or None."""
        text = self.text
        first = max(bracket - DEFINITION_REACH, *(edge for edge in text.sentence_edges if edge < bracket))
        offset = long_form_start(short, text.slice(first, bracket))
        if offset < 0:
            return None
        return next(token for token, (start, _) in enumerate(text.bounds) if start >= text.bounds[first][0] + offset)


class OneLabel(DocumentStep):
    def spans(self):
        for name in self.names:
            same = [other for other in self.names if self.key(other.start, other.end) == self.key(name.start, name.end)]
            counts = Counter(other.label for other in same)
            yield name.start, name.end, max(same, key=lambda other: counts[other.label])


class CommonWords(DocumentStep):
    def spans(self):
        """Only a free word of one token is evidence. A candidate needs evidence for each of its runs of letters."""
        text = self.text
        free = [at for at in range(text.count) if {at, at + 1} <= text.edges and not self.entities.at(at)]
        in_lower_case = {self.keys[at] for at in free if self.cases[at] == "lower"}
        candidates = [(entity.start, entity.end) for entity in self.entities.standing if entity.is_candidate]
        for start, end in candidates + [(at, at + 1) for at in free]:
            words = {self.keys[at] for at in range(start, end) if text.kinds[at] == "a"}
            if self.cases[start] in ("capitalised", "upper") and words <= in_lower_case:
                yield start, end, None


class Support(DocumentStep):
    """See "Looser matching" in docs/dictionaries.md."""

    def propose(self):
        """Return the vetoes, and leave each doubted hit that other mentions bear out with only their ids."""
        attested = {concept for name in self.names for concept in self.attests(name)}
        doubted = [name for name in self.names if self.is_doubted(name)]
        spelt_out = {self.written(name) for name in doubted if self.long_form(name)}
        dropped = []
        for name in doubted:
            ids = name.hit.gazetteer.entries.ids
            if self.written(name) in spelt_out and self.has_meaning(name):
                self.entities.fired["support: spelt out otherwise"] += 1
                dropped += [name, self.long_form(name)]
            elif attested & set(name.hit.ids):
                self.entities.fired["support: borne out"] += 1
                rows = tuple(row for row in name.hit.rows if ids[row] in attested)
                self.entities.update(name, hit=replace(name.hit, rows=rows))
            elif self.needs_support(name):
                self.entities.fired["support: not borne out"] += 1
                dropped += [name, self.long_form(name)]
        return [Found(name.start, name.end, name.label, self.step) for name in dropped if name]

    def written(self, name):
        return self.text.slice(name.start, name.end)

    def is_doubted(self, name):
        return name.is_hit and (len(name.hit.ids) > 1 or is_acronym(self.written(name)))

    def needs_support(self, name):
        """Undocumented: a shared synonym needs no support if its gazetteer has no preferred names."""
        if not name.hit.ids or name.hit.preferred_ids:
            return False
        return is_acronym(self.written(name)) or bool(name.hit.gazetteer.entries.names)

    def attests(self, name):
        """Return the ids that a mention bears out."""
        if self.is_doubted(name):
            return [] if is_acronym(self.written(name)) else name.hit.preferred_ids
        return name.hit.ids if name.hit and not self.is_long_form(name) else []

    def is_long_form(self, name):
        """Is the entity known only through the short form in the brackets after it?"""
        short = name.antecedent
        return bool(short) and short.start == name.end + 1 and len(self.written(name)) > len(self.written(short))

    def long_form(self, short):
        return next((name for name in self.names if name.antecedent is short and self.is_long_form(name)), None)

    def has_meaning(self, name):
        """Does the gazetteer say what an acronym stands for, by an id or by an entry with those initials?"""
        phrases = name.hit.gazetteer.entries.phrases
        initials = {"".join(word[0] for word in re.findall(r"\w+", phrase)).upper() for phrase in phrases}
        return bool(name.hit.ids) or self.written(name) in initials


STEPS = {
    "aliases": Aliases,
    "abbreviations": Abbreviations,
    "one_label": OneLabel,
    "common_words": CommonWords,
    "support": Support,
}
