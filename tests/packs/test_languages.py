"""Choosing a language, what it changes, and the shipped German and French packs."""

import subprocess
import sys

import pytest

import ner_rules
from helpers import FIXTURES, ROOT
from ner_rules.engine.language_check import other_language
from ner_rules.formats.corpora import brackets
from ner_rules.packs.languages.finding import find_language
from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.tokenizer.flags import NEW_SENTENCE, NEW_WORD
from ner_rules.text.tokenizer.tokens import Tokens

GERMAN = "Die Gemeinde hat sich für den Bau einer neuen Schule entschieden, weil es in der alten zu eng ist."
FRENCH = "La commune a décidé de construire une école, parce que la place manque dans celle qui existe."


def pieces(code, text, flag):
    tokens = Tokens()
    tokens.scan(text)
    Segmenter(tokens, find_language(code)).mark()
    starts = [tokens.start[token] for token in range(tokens.count) if tokens.flags[token] & flag]
    return [text[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]


def found(extractor, text):
    return [span.text for span in extractor(text)]


@pytest.mark.parametrize(
    ("code", "sentences"),
    [
        ("de", ["Er kam am 3. Mai, z. B. mit Dr. Roth.", "Sie blieb bis zum 5.", "Dann ging sie."]),
        ("de", ["Es endete 2:1.", "Roth jubelte 2019.", "Lang nicht."]),
        ("en", ["He came on May 3.", "Roth stayed."]),
        ("fr", ["Voir p. 12 avec Mme. Roy.", "Elle part."]),
        ("es", ["Vino la Sra. Ruiz.", "Ana no."]),
        ("nl", ["Zie bijv. Amsterdam.", "Het regent."]),
        ("pl", ["Ma 5 tys. Polaków.", "On nie."]),
        ("ru", ["Он живёт на ул. Ленина.", "Она нет."]),
    ],
)
def test_sentences(code, sentences):
    assert pieces(code, " ".join(sentences), NEW_SENTENCE) == sentences


@pytest.mark.parametrize(
    ("code", "words"),
    [("fr", ["L’", "Europe", "qu'", "aujourd'hui"]), ("it", ["dell'", "Italia"]), ("en", ["L'Oreal"])],
)
def test_an_elided_word_is_a_word(code, words):
    assert pieces(code, "".join(word + " " * word[-1].isalpha() for word in words), NEW_WORD) == words


def test_a_child_inherits_the_language_and_the_option_overrides_it(write):
    rule = "{id: day, label: D, value: date, pattern: 'Digits \".\" $monat'}"
    write(
        "base.yaml",
        f"language: de\ngazetteers: {{monat: {{from_language: months}}}}\nphases: {{name: a, rules: {rule}}}",
    )
    child = write("child.yaml", "extends: base.yaml")
    assert [span.value for span in ner_rules.load(child)("am 3. Mai")] == ["--05-03"]
    assert found(ner_rules.load(child, language="da"), "3. Mai, 4. maj") == ["4. maj"]


def test_a_language_file_adds_to_what_is_known(write):
    write("words/da.yaml", "code: da\ntitles: [Hr.]\nnumbers: {2: to, 20: tyve}\nglosses: {and: og}")
    pack = write("pack.yaml", "extends: multilingual\nlanguage: words/da.yaml")
    assert [span.value for span in ner_rules.load(pack)("den 3. maj 2021 i tyve dage")] == ["2021-05-03", "P20D"]
    assert found(ner_rules.load(pack, language="da"), "tyve dage") == ["tyve dage"]
    write("words/da.yaml", "code: da\nnumbers: {30: tyve}")
    assert [span.value for span in ner_rules.load(pack)("tyve dage")] == ["P30D"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("titles: [Hr]", "da.yaml:1: a language needs a code"),
        ("code: da\nmonth: {1: jan}", "da.yaml:2: unknown key month in a language; did you mean months?"),
        ("code: da\nmonths: {jan: 1}", "da.yaml:2: a key of months must be a number from 1 to 12, and not jan"),
        ("code: da\nglosses: {og: and}", "da.yaml:2: a key of glosses must be one of: and, from"),
        ("code: da\nfunction_words: {file: no.txt}", "da.yaml:2: there is no file no.txt"),
        ("code: danish", "there is no language danish; write da"),
        ("code: dk", "da.yaml: there is no language dk; write da"),
    ],
)
def test_a_mistake_in_a_language_file_is_named(write, run, content, message):
    result = run("extract", write("a.txt", "hej"), "--language", write("da.yaml", content))
    assert (result.status, message in result.err) == (2, True), result.err


def test_packs_of_two_languages_need_a_choice():
    with pytest.raises(ner_rules.Error, match="the packs are for de and en"):
        ner_rules.load(["de", "en"])


def test_a_users_folder_wins_over_a_shipped_pack_of_its_name(write):
    write("de/pack.yaml", "gazetteers: {own: {entries: [Haus], label: X}}")
    assert found(ner_rules.load("de"), "ein Haus in Bonn") == ["Haus"]
    assert found(ner_rules.load(write("child.yaml", "extends: de")), "ein Haus in Bonn") == ["Haus"]
    assert found(ner_rules.load(language="de"), "ein Haus in Bonn") == ["Bonn"]


@pytest.mark.parametrize(
    ("match", "entry", "text", "in_german", "in_english"),
    [
        ("stem", "Krankheit", "Krankheiten", True, False),
        ("reorder", "Entzündung der Lunge", "Lunge Entzündung", True, False),
        ("fuzzy", "Kirsche", "Kirche", False, True),
    ],
)
def test_loose_matching_follows_the_language(match, entry, text, in_german, in_english):
    taggers = [ner_rules.load(gazetteers={"X": [entry]}, match=match, language=code) for code in ("de", "en")]
    assert [found(tagger, text) == [text] for tagger in taggers] == [in_german, in_english]


@pytest.mark.parametrize(
    ("code", "text"), [("de", "Kein Fieber, aber Husten."), ("fr", "Pas de fièvre, mais une toux.")]
)
def test_context_has_the_languages_cues(code, text):
    tagger = ner_rules.load("context", gazetteers={"D": ["Fieber", "Husten", "fièvre", "toux"]}, language=code)
    assert ["negated" in (span.attributes or {}) for span in tagger(text)] == [True, False]


def test_context_asks_for_cues_that_it_lacks():
    with pytest.raises(ner_rules.Error, match="no cues come with the language pl"):
        ner_rules.load("context", gazetteers={"D": ["kaszel"]}, language="pl")


def test_check_knows_the_languages_function_words():
    faults = [ner_rules.check_gazetteer({"X": ["und", "the"]}, language=code).faults for code in ("de", "en")]
    assert [[fault.term.phrase for fault in each] for each in faults] == [["und"], ["the"]]


def test_a_learned_pack_keeps_its_language(write):
    towns = ["Ulm", "Hof", "Kiel", "Bonn", "Gera", "Jena"] * 5
    gold = [brackets.parse(f"Nr. {number} liegt in [{town}](LOC).", None) for number, town in enumerate(towns)]
    ner_rules.learn(gold, write("a.txt", "").parent / "learned", language="de", folds=0)
    assert ner_rules.load("learned").pack.language.code == "de"


def test_the_default_pack_names_the_language_to_choose(write, run):
    text = write("a.txt", GERMAN)
    assert "this text looks German, and the default pack is for English; pass --language de" in run("extract", text).err
    assert run("extract", text, "-r", "en").err == ""


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (FRENCH, "fr"),
        ("El ayuntamiento ha decidido construir una escuela porque no hay sitio en la que ya existe.", "es"),
        ("Город решил построить новую школу, потому что в старой уже нет места для всех, кто там учится.", "ru"),
        ("Ana de la Cruz, Jan van der Berg, Maria da Silva, Otto von Trapp, Lee Kim, Ed Fox, Al Day", None),
        ("GET /de/en/es 200 OK user=al ip=10.0.0.1 at 10:15 on node a, no error, ok", None),
        ("She said je ne sais pas and left it at that, as she does.", None),
    ],
)
def test_only_plainly_foreign_text_is_recognised(text, code):
    assert (other_language(text) or [None])[0] == code


def test_english_needs_neither_babel_nor_spacy_and_a_cached_language_does_not_either():
    script = "import ner_rules, sys; ner_rules.load(language=sys.argv[1])('3 May')"
    script += "; print({'babel', 'spacy'} & {*sys.modules})"
    runs = [
        subprocess.check_output([sys.executable, "-c", script, code], cwd=ROOT, text=True)
        for code in ("en", "es", "es")
    ]
    assert (runs[0].strip(), runs[2].strip()) == ("set()", "set()")


@pytest.mark.parametrize(
    ("pack", "marked"),
    [
        ("de", "Die Rechnung ging an Frau Dr. [Schneider](PER) in der [Goethestr.](LOC) 5 in [Bad Cannstatt](LOC)."),
        ("de", "Bürgermeisterin [Petra Zarvath](PER) lehnte ab. [Zarvaths](PER) Büro schwieg."),
        ("de", "Die Hauptstadt [Frankreichs](LOC) lockt die [Müller & Söhne GmbH & Co. KG](ORG)."),
        ("de", "Der Berliner SPD-Chef lobte das Wohnraumförderungsgesetz und die [Universität Bremen](ORG)."),
        ("de", "Hallo [Anna](PER), anbei die Unterlagen."),
        ("fr", "L'[Union européenne](ORG) aide l'[Italie](LOC) et [Saint-Étienne](LOC)."),
        ("fr", "M. [Dupont](PER) et Mme [N'Diaye](PER) ont vu le député [PS](ORG) [Jean-Luc Zarvath](PER)."),
        ("fr", "Les Italiens écrivent à [Dupont et Fils SARL](ORG), [rue de Rivoli](LOC)."),
        ("de", "Tel.: [089 123456](PHONE), bitte gib Bescheid."),
        ("fr", "Nom : [DUPONT](PER)"),
        ("fr", "Bonjour [Marie](PER), il revient une seconde fois."),
    ],
)
def test_names(pack, marked):
    gold = brackets.parse(marked, None)
    assert [(span.text, span.label) for span in ner_rules.load(pack)(gold.text)] == [
        (span.text, span.label) for span in gold.spans
    ]


def test_a_stored_language_file_opens():
    tagger = ner_rules.load(language=str(FIXTURES / "version-2/language.yaml"), today="2024-03-13")
    assert [span.value for span in tagger("for tyve dage, 03/04/2022")] == ["2024-02-22", "2022-04-03"]


def test_a_list_that_replaces_nothing_is_reported(write, run):
    pack = write("pack.yaml", "extends: multilingual\nlanguage: da\ngazetteers: {greetings: {entries: [Kære]}}")
    assert "No rule uses the lists: greetings" in run("test", pack).out
