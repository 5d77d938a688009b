import csv
import os
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import ner_rules
from helpers import FIXTURES, needs_model, tagged
from invented import CITIES, FIRMS, PEOPLE, news
from ner_rules.discovery.growing import Grower, Seeds
from ner_rules.discovery.review_files import read_decisions

SEEDS = ("-g", "LOC=cities.txt", "-g", "PER=people.txt")


@pytest.fixture
def files(write):
    write("news.txt", news())
    write("cities.txt", "\n".join(CITIES[:5]))
    write("people.txt", "\n".join(PEOPLE[:5]))


def rows(path="out.tsv"):
    with Path(path).open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream, delimiter="\t"))


def phrases(label):
    return [row["phrase"] for row in rows() if row["label"] == label]


@pytest.mark.parametrize("method", ["combined", "cotrain", "coboost", "patterns", "lists", "signatures"])
def test_each_method_finds_the_other_cities(method, files, run):
    assert (
        run(
            "gazetteer", "grow", "news.txt", *SEEDS, "--method", method, "--top", 20, "-o", "out.tsv", "--pack", "pack"
        ).status
        == 0
    )
    assert len(set(phrases("LOC")) & set(CITIES[5:])) >= 18
    for row in rows():
        assert int(row["frequency"]) == news().count(row["phrase"])
        assert row["phrase"] in row["example"]
    city = phrases("LOC")[0]
    (span,) = ner_rules.load(gazetteers="out.tsv")(f"near {city}")
    assert (span.text, span.label, span.attributes) == (city, "LOC", {})
    assert tagged(ner_rules.load("pack"), f"It is near {city} Harbour.") == f"It is near [{city} Harbour](LOC)."


def test_class_nouns_or_rules_will_do_as_seeds(files, write, run):
    run("gazetteer", "grow", "news.txt", "--class", "TOWN=city", "--method", "patterns", "--top", 20, "-o", "out.tsv")
    assert len(set(phrases("TOWN")) & set(CITIES)) == 20
    write("more.txt", "\n\n".join(f"Then Mr. {name} left." for name in PEOPLE[:5]))
    run(
        "gazetteer",
        "grow",
        "news.txt",
        "more.txt",
        "-r",
        "collins-singer",
        "--method",
        "cotrain",
        "-o",
        "out.tsv",
        "--pack",
        "pack",
    )
    assert len(set(phrases("PER")[:30]) & set(PEOPLE)) >= 28
    assert tagged(ner_rules.load("pack"), "And the judge told Quux so.") == "And the judge told [Quux](PER) so."


def test_clusters_need_no_seeds(files, run):
    result = run("gazetteer", "grow", "news.txt", "--method", "clusters", "-o", "out.tsv")
    kinds = {(row["label"], row["phrase"] in CITIES, row["phrase"] in PEOPLE) for row in rows()}
    assert len(kinds) == len({label for label, *_ in kinds}) >= 3
    assert "contexts: " in result.err


@pytest.mark.parametrize(
    "text",
    [
        "- Oslo\n- Lima (Peru)\n- Kano\n\nNext:\n\n- Monday\n- Friday\n",
        "| Oslo | Monday |\r\n|---|---|\r\n| Lima | Friday |\r\n| Kano | Sunday |\r\n",
        "We saw Oslo, Lima, and Kano on Monday or Friday.",
    ],
)
def test_lists_are_found_in_every_layout(text, quiet):
    growth = Grower([text], Seeds({"LOC": ["Oslo", "Lima"]})).grow("lists", 10, {})
    assert [entry.phrase for entry in growth.entries] == ["Kano"]


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("- Norway\n  - Oslo\n  - Lima\n  - Kano\n- Days\n  - Monday\n  - Friday\n", id="nested bullets"),
        pytest.param("\tOslo\n\tLima\n\tThanks\n\n- Oslo\n- Lima\n- Kano\n", id="an indent is no table"),
        pytest.param("- Oslo\n- Lima\n- Kano\n- Other places\n- Notes\n\nSee the notes.", id="common words"),
        pytest.param("We saw Oslo, Lima and Kano. After Oslo, Ann slept.", id="a comma alone is no series"),
    ],
)
def test_a_list_holds_only_its_own_items(text, quiet):
    growth = Grower([text], Seeds({"LOC": ["Oslo", "Lima"]})).grow("lists", 10, {})
    assert [entry.phrase for entry in growth.entries] == ["Kano"]


def test_two_labels_grow_from_lists_that_look_alike(quiet):
    text = "\nNext:\n".join("".join(f"- {name}\n" for name in names[:6]) for names in (CITIES, PEOPLE))
    entries = Grower([text], Seeds({"LOC": CITIES[:2], "PER": PEOPLE[:3]})).grow("lists", 10, {}).entries
    expected = {(city, "LOC") for city in CITIES[2:6]} | {(person, "PER") for person in PEOPLE[3:6]}
    assert {(entry.phrase, entry.label) for entry in entries} == expected


@pytest.mark.parametrize("method", ["cotrain", "coboost", "patterns", "lists", "signatures"])
def test_a_method_stops_when_the_cities_run_out(method):
    entries = Grower([news()], Seeds({"LOC": CITIES[:5]})).grow(method, 300, {}).entries
    assert {entry.phrase for entry in entries} == set(CITIES[5:])


@pytest.mark.parametrize("method", ["cotrain", "coboost"])
def test_cotraining_labels_given_names_from_one_seed_each(method):
    truth = {name: label for label, names in (("LOC", CITIES), ("PER", PEOPLE), ("ORG", FIRMS)) for name in names}
    given = ner_rules.load(gazetteers={"NAME": list(truth)})
    grower = Grower([news()], Seeds({"LOC": CITIES[:1], "PER": PEOPLE[:1], "ORG": FIRMS[:1]}), given=given)
    inputs = grower.method_inputs({})
    guesses = grower.rank(method, inputs).scores.argmax(axis=1)
    assert {name: inputs.labels[guesses[grower.counts.find(name)]] for name in truth} == truth


@pytest.mark.parametrize(
    ("seeds", "are_names"),
    [
        (["Wilson disease", "Gaucher disease", "PKU", "MLD", "HD"], False),
        (["Intel", "Windows 10", "IBM"], True),
        (["IBM", "HP"], True),
    ],
)
def test_the_last_words_of_the_seeds_tell_names_from_terms(seeds, are_names, quiet):
    text = " ".join(f"We spoke of {seed} today." for seed in seeds)
    assert Grower([text], Seeds({"X": seeds})).are_names == {are_names}


def test_a_capital_after_a_bullet_makes_no_name(quiet):
    text = "* Fix Linux builds that fail\n* Fix Solaris builds that hang\n\nWe fix them on Linux."
    assert sorted(Grower([text], Seeds(), "names").counts.phrases) == ["Linux", "Solaris"]


def test_a_pattern_proposes_only_members_of_the_class(quiet):
    text = "We met the president of Peru, and later president Lund, in the city of Oslo."
    grower = Grower([text], Seeds(classes={"PER": ["president"], "LOC": ["city"]}), "names")
    entries = grower.grow("patterns", 10, {}).entries
    assert [(entry.phrase, entry.label) for entry in entries] == [("Lund", "PER"), ("Oslo", "LOC")]


def test_terms_are_whole_and_keep_together(quiet):
    rng = random.Random(0)
    lines = ["Angio-oedema was seen.", "It was renal failure.", "In psychosis patients it was rare."] * 5
    lines += [f"It was {word}-induced." for word in ("cocaine", "heparin", "lithium", "stress", "ethanol")]
    lines += [f"The patients of ward {rng.randrange(999)} were seen, and it was in time." for _ in range(3000)]
    rng.shuffle(lines)
    found = {phrase.lower() for phrase in Grower(lines, Seeds(), "terms").counts.phrases}
    assert {"angio-oedema", "renal failure", "psychosis", "cocaine"} <= found
    assert not {"angio", "psychosis patients", "patients", "cocaine-induced", "renal"} & found


def test_contexts_equal_a_plain_count(quiet):
    sentences = [line.replace(",", " ,").replace(".", " .").split() for line in news().split("\n\n")]
    counts = Grower([news()], Seeds({"LOC": CITIES[:1]})).counts
    for city in CITIES[:10]:
        expected = Counter(
            f"{one[at - 1].lower()} _" for one in sentences for at, word in enumerate(one) if word == city
        )
        row = counts.contexts.matrix[[counts.phrases.index(city)]]
        found = {counts.contexts.name(feature): count for feature, count in zip(row.indices, row.data, strict=True)}
        assert {name: count for name, count in found.items() if name.count(" ") == 1 and name[-1] == "_"} == expected


@needs_model
def test_noun_chunks_can_be_the_candidates(quiet):
    counts = Grower(["She took the red pills for her sore throat."], Seeds(), "chunks").counts
    assert sorted(counts.phrases) == ["red pills", "sore throat"]


def test_the_same_input_gives_the_same_output(files):
    for seed in "12":
        command = [sys.executable, "-m", "ner_rules", "gazetteer", "grow", "news.txt", *SEEDS, "-o", f"{seed}.tsv"]
        subprocess.run(command, check=True, capture_output=True, env={**os.environ, "PYTHONHASHSEED": seed})
    assert Path("1.tsv").read_bytes() == Path("2.tsv").read_bytes()


def test_absent_seeds_are_named(files, write, run):
    write("cities.txt", f"{CITIES[0]}\nAtlantis\n")
    assert "'Atlantis' never occurs" in run("gazetteer", "grow", "news.txt", *SEEDS).err
    result = run("gazetteer", "grow", "news.txt", "-g", write("lost.txt", "Atlantis"), "-o", "out.tsv")
    assert (result.status, "none of the seeds" in result.err, Path("out.tsv").exists()) == (2, True, False)


@pytest.mark.parametrize("method", ["combined", "cotrain", "coboost", "patterns", "lists", "signatures", "clusters"])
@pytest.mark.parametrize("text", ["Oslo", "We left Oslo with Ann. Then Bob and Carl came on Monday. Ann saw Dina."])
def test_a_tiny_text_gives_no_noise(method, text, write, run):
    result = run(
        "gazetteer", "grow", write("a.txt", text), "-g", write("loc.txt", "Oslo"), "--method", method, "-o", "out.tsv"
    )
    assert (result.status, "too few to learn" in result.err, rows()) == (0, True, [])


def test_decisions_are_remembered_and_learned_from(files, write, run):
    def firms():
        assert run("gazetteer", "grow", "news.txt", "-g", "PER=people.txt", "-o", "out.tsv").status == 0
        return {row["phrase"]: float(row["score"]) for row in rows() if row["phrase"] in FIRMS}

    write("people.txt", "\n".join([*PEOPLE[:2], *FIRMS[:2]]))
    before = firms()
    rejected = [f"{firm.upper()}\tPER\trejected" for firm in FIRMS[2:10]]
    write("out.review.tsv", "\n".join(["phrase\tlabel\tdecision", *rejected, f"{PEOPLE[9]}\tPER\taccepted"]))
    after = firms()
    assert (phrases("PER")[0], set(after) & set(FIRMS[:10])) == (PEOPLE[9], set())
    assert all(after.get(firm, 0) < 0.7 * before[firm] for firm in FIRMS[10:])


def test_version_1_decisions_are_read():
    assert read_decisions(FIXTURES / "version-1/grown.review.tsv") == {("Oslo", "LOC"): True, ("=Monday", "LOC"): False}


def test_a_class_that_finds_nothing_is_explained(files, run):
    assert "in the singular" in run("gazetteer", "grow", "news.txt", "--class", "LOC=cities").err


def test_a_pack_is_replaced_only_on_request(files, run):
    grow = ("gazetteer", "grow", ".", *SEEDS, "-o", "out.tsv", "--pack", "pack")
    assert run(*grow, "--top", 9).status == 0
    assert "pass --force" in run(*grow).err
    assert run(*grow, "--top", 2, "--force").status == 0
    assert len(Path("pack/words.tsv").read_text("utf-8").splitlines()) == 1 + 2 * (5 + 2)


def test_a_pack_is_not_written_among_its_texts(files, run):
    before = sorted(Path().iterdir())
    refused = run("gazetteer", "grow", "news.txt", *SEEDS, "--pack", ".", "--force")
    assert "holds news.txt" in refused.err
    assert sorted(Path().iterdir()) == before


def test_a_label_of_names_gets_neither_terms_nor_titles(quiet):
    text = news() + " ".join(f"It rained in {word} again." for word in ["spring", "autumn", "winter", "Mr"] * 9)
    grower = Grower([text], Seeds({"LOC": CITIES[:5], "VERB": ["rained"]}))
    offered = {entry.phrase for entry in grower.grow("combined", 300, {}).entries if entry.label == "LOC"}
    assert offered & set(CITIES)
    assert not offered & {"spring", "autumn", "winter", "Mr"}
