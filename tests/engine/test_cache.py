import os
import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import generate
import ner_rules
from helpers import FIXTURES, ROOT
from ner_rules import Extractor
from ner_rules.engine.cache import store
from ner_rules.engine.compile.program import Program

TEXT = (ROOT / "eval/samples/news.txt").read_text(encoding="utf-8")


@pytest.fixture
def home(write, monkeypatch):
    monkeypatch.setenv("NER_RULES_CACHE", "cache")
    monkeypatch.setattr(store, "_WORTH_KEEPING", -1)
    write("cities.txt", "Oslo\n")
    return Path("cache")


def cities():
    return [span.text for span in ner_rules.load(gazetteers="cities.txt")("Oslo Rome")]


def full(spans):
    return [(span, span.origin, span.value, span.kb_ids, span.match) for span in spans]


@pytest.mark.parametrize("pack", ["en", FIXTURES / "version-1"])
def test_a_reopened_pack_is_not_compiled_and_finds_the_same(home, monkeypatch, pack):
    text = TEXT + (FIXTURES / "version-1/gold.txt").read_text(encoding="utf-8")
    first = ner_rules.load(pack)
    monkeypatch.delattr("ner_rules.packs.loading.combine.combine")
    second = ner_rules.load(pack)
    assert full(second(text)) == full(first(text)) != []
    assert ner_rules.explain(text, second) == ner_rules.explain(text, first)


@pytest.mark.parametrize("seed", range(25))
def test_so_does_a_random_one(home, seed):
    pack, overlaps, texts = generate.trial(seed, Path())
    first = Extractor(store.cached("random", lambda: Program(pack)), overlaps)
    second = Extractor(store.cached("random", pytest.fail), overlaps)
    assert [full(second(text)) for text in texts] == [full(first(text)) for text in texts]


def test_loose_indexes_are_reopened_too(home, write, monkeypatch):
    write("names.txt", "breast cancer\npneumonia\nhealth care\ntumor\n")
    options = {"gazetteers": "names.txt", "match": ["stem", "fuzzy", "reorder", "joined"]}
    text = "Cancer of the breast? No: cancer of the breast, pneumonai, healthcare and tumors."
    first = ner_rules.load(**options)(text)
    monkeypatch.delattr(Program, "_loose_indexes")
    assert full(ner_rules.load(**options)(text)) == full(first)
    assert len({span.match for span in first}) == 4


def test_it_goes_by_content_not_by_time_or_size(home, write):
    assert cities() == ["Oslo"]
    status = Path("cities.txt").stat()
    os.utime(write("cities.txt", "Rome\n"), ns=(status.st_atime_ns, status.st_mtime_ns))
    assert cities() == ["Rome"]
    assert len(list(home.iterdir())) == 1


def test_no_damage_gives_a_wrong_result(home):
    cities()
    (file,) = home.iterdir()
    whole, rng = file.read_bytes(), random.Random(0)
    for at in rng.sample(range(len(whole)), 20):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :], b""):
            file.unlink()
            file.write_bytes(damaged)
            assert store.reopen(file) is None
            assert cities() == ["Oslo"]


def test_a_cache_that_cannot_be_written_or_that_many_write(home, write, monkeypatch):
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(lambda _: cities(), range(12))) == [["Oslo"]] * 12
    monkeypatch.setenv("NER_RULES_CACHE", str(write("a-file", "") / "below"))
    assert cities() == ["Oslo"]


def test_it_is_bounded_and_repeats_warnings(home, write, monkeypatch):
    monkeypatch.setattr(store, "MAX_FILES", 2)
    for number in (1, 2, 3, 3):
        with pytest.warns(ner_rules.InputWarning, match="differ only in case"):
            ner_rules.load(gazetteers={f"a{number}": "cities.txt", f"A{number}": "cities.txt"})
    assert len(list(home.iterdir())) == 2


def test_a_sent_extractor_works_with_or_without_the_cache(home, write):
    write("cities.txt", "".join(f"town {number}\n" for number in range(300)))
    ner_rules.load(gazetteers="cities.txt")
    sent = pickle.dumps(ner_rules.load(gazetteers="cities.txt", match="stem"))
    write("cities.txt", "Rome\n")
    for _ in ("with the file as it was", "after it was replaced"):
        assert [span.origin.line for span in pickle.loads(sent)("Rome, towns 299")] == [300]
        ner_rules.load(gazetteers="cities.txt", match="stem")
