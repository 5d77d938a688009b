"""What users' programs and scripts rely on. Lines may be added to the pinned file, and none changed or removed."""

import inspect
import os
import re
import subprocess
import sys

import pytest
import typer

import ner_rules
from helpers import FIXTURES
from ner_rules.cli import _application


def commands(command=None, path="ner-rules"):
    command = command or typer.main.get_command(_application([]))
    yield path, command
    for name, own in getattr(command, "commands", {}).items():
        yield from commands(own, f"{path} {name}")


def parameters(name, function):
    yield name
    for place, one in enumerate(inspect.signature(function).parameters.values()):
        default = "" if one.default is one.empty else f" = {one.default!r}"
        yield f"{name}({'*' if one.kind == one.KEYWORD_ONLY else place}, {one.name}{default})"


def interface():
    for name in ner_rules.__all__:
        value = getattr(ner_rules, name)
        if not inspect.isclass(value):
            yield from parameters(name, value)
            continue
        members = {*vars(value), *getattr(value, "__dataclass_fields__", ())}
        yield from (name, *(f"{name}.{member}" for member in members if not member.startswith("_")))
    for method in ("pipe", "arrow", "replace"):
        yield from parameters(f"Extractor.{method}", getattr(ner_rules.Extractor, method))
    for path, command in commands():
        yield from (path, *(f"{path} {flag}" for one in command.params for flag in one.opts if flag.startswith("-")))


def test_the_interface_is_the_pinned_one():
    assert set(interface()) == set((FIXTURES / "interface.txt").read_text(encoding="utf-8").splitlines())


@pytest.mark.parametrize("path", [path for path, _ in commands()][1:])
def test_each_help_has_an_example(path, run):
    assert re.search(rf"Examples?:\s+{path}\b", run(*path.split()[1:], "--help").out)


def process(*arguments, **environment):
    command = [sys.executable, "-X", "warn_default_encoding", "-m", "ner_rules", *arguments]
    return subprocess.run(command, capture_output=True, env={**os.environ, **environment}, check=False)


def test_the_shell_can_complete():
    result = process(_NER_RULES_COMPLETE="complete_bash", COMP_WORDS="ner-rules extract --over", COMP_CWORD="2")
    assert result.stdout.split() == [b"--overlaps"]


def test_no_locale_is_assumed(write):
    name = write("café [1] %s.TXT", "Zoë went to Malmö.")
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = process("extract", name, "-g", f"X={write('é.txt', 'Malmö')}", "-f", "brackets", "-j", "2", **plain)
    assert (result.stdout.decode(), result.stderr) == ("Zoë went to [Malmö](X).\n", b"")
