import pytest

import ner_rules
from ner_rules.formats.files import decode, replacing

TEXT = "Zoë paid €5\r\nin Malmö"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_an_evident_encoding_is_read_with_line_ends_kept(encoding):
    assert decode(TEXT.encode(encoding), "a.txt") == TEXT


def test_windows_text_is_read_with_a_warning():
    with pytest.warns(ner_rules.InputWarning, match="a.txt: not UTF-8"):
        assert decode(TEXT.encode("cp1252"), "a.txt") == TEXT


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("ok\nМосква".encode("cp1251"), "a.txt:2: byte 0xcc .* --encoding"),
        ("é\n".encode() + b"\xe9 ", "a.txt:2"),
        (b"%PDF-1.7", "a PDF"),
        (b"\x89PNG\0\0\0\r", "binary"),
    ],
)
def test_anything_else_is_refused(data, message):
    with pytest.raises(ner_rules.InputError, match=message):
        decode(data, "a.txt")


def test_a_failed_write_leaves_the_old_file_and_nothing_else(write, tmp_path):
    def fail_midway():
        with replacing(path) as stream:
            stream.write("new")
            raise KeyboardInterrupt

    path = write("out.txt", "old")
    with pytest.raises(KeyboardInterrupt):
        fail_midway()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out.txt", "old")]
