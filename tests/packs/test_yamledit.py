import pytest

from ner_rules.packs.editing import yaml_edit

LISTS = [
    pytest.param("a: [x, y]  # note\n", "a: [x, y, 'n: o']  # note\n", "a: [y]  # note\n", id="flow"),
    pytest.param(
        "a:\r\n  - x\r\n  - y  # why\r\n\r\n# next\r\nb: c",
        "a:\r\n  - x\r\n  - y  # why\r\n  - 'n: o'\r\n\r\n# next\r\nb: c",
        "a:\r\n  - y  # why\r\n\r\n# next\r\nb: c",
        id="block",
    ),
    pytest.param("a:\n- x\n- y", "a:\n- x\n- y\n- 'n: o'", "a:\n- y", id="no indent and no last line end"),
    pytest.param("a: |\n  x\n  y\n\nb: c\n", "a: |\n  x\n  y\n  n: o\n\nb: c\n", "a: |\n  y\n\nb: c\n", id="lines"),
    pytest.param("\ufeffa: [y, x,]\n", "\ufeffa: [y, x, 'n: o',]\n", "\ufeffa: [y, ]\n", id="a mark and a last comma"),
]


@pytest.mark.parametrize(("text", "longer", "shorter"), LISTS)
def test_a_list_is_edited_in_its_own_style(text, longer, shorter):
    assert yaml_edit.append(text, ["a"], "n: o") == longer
    assert yaml_edit.remove(text, ["a"], "x") == shorter


@pytest.mark.parametrize(
    ("text", "edited"),
    [
        ("a: {f: g}\n", "a: {f: g, case: smart}\n"),
        ("a:\n    f: g # h\nb: c\n", "a:\n    f: g # h\n    case: smart\nb: c\n"),
        ("a:\n  case: 'exact'  # h\n", "a:\n  case: smart  # h\n"),
        ("a:\n  case:\n  f: g\n", "a:\n  case: smart\n  f: g\n"),
    ],
)
def test_a_key_is_set(text, edited):
    assert yaml_edit.put(text, ["a"], "case", "smart") == edited


def test_an_edit_that_would_change_more_is_refused():
    with pytest.raises(ValueError, match="cannot be edited safely"):
        yaml_edit.remove("a: >\n  x\n  y\n", ["a"], "x y")
