import json
import shutil
import subprocess
import sys

import pytest

import generate
import reference
from helpers import ROOT
from ner_rules import Extractor
from ner_rules.engine.extractor import COMPILED

_UNCOMPILED_RUN = """
import json, pathlib, generate
from ner_rules import Extractor
results = []
for seed in range(40):
    pack, overlaps, texts = generate.trial(seed, pathlib.Path())
    extractor = Extractor(pack, overlaps)
    results.append([generate.details(extractor(text)) for text in texts])
print(json.dumps(results))
"""


@pytest.mark.parametrize("seeds", [range(start, start + 40) for start in range(0, 160, 40)], ids=str)
def test_the_engine_equals_the_reference(seeds, tmp_path):
    found = 0
    for seed in seeds:
        pack, overlaps, texts = generate.trial(seed, tmp_path)
        extractor = Extractor(pack, overlaps)
        for text in texts:
            expected = reference.reference_spans(pack, text, overlaps)
            assert generate.details(extractor(text)) == expected, (seed, text)
            found += len(expected)
    assert found > 200


@pytest.mark.skipif(not COMPILED, reason="the kernels are not compiled")
def test_uncompiled_gives_the_same_and_says_so_once(tmp_path):
    shutil.copytree(ROOT / "ner_rules", tmp_path / "ner_rules", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    shutil.copy(ROOT / "tests/generate.py", tmp_path)
    options = {"cwd": tmp_path, "capture_output": True, "text": True, "check": True}
    uncompiled = subprocess.run([sys.executable, "-c", _UNCOMPILED_RUN], **options)
    assert uncompiled.stderr.count("running uncompiled") == 1
    assert "uncompiled" in subprocess.run([sys.executable, "-m", "ner_rules", "--version"], **options).stdout

    shutil.rmtree(tmp_path / "ner_rules")
    compiled = subprocess.run([sys.executable, "-c", _UNCOMPILED_RUN], **options)
    assert compiled.stderr == ""
    assert json.loads(uncompiled.stdout) == json.loads(compiled.stdout)
