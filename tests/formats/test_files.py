import pytest

import ner_rules
from ner_rules.files.atomic import replacing
from ner_rules.files.decoding import decode

TEXT = "Zoë paid €5\r\nin Malmö"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be"))]
)
@pytest.mark.parametrize("text", [TEXT, "Москва и Санкт-Петербург\n", "他在上海工作了三年。\r\n"])
def test_an_evident_encoding_is_read_with_line_ends_kept(encoding, text):
    assert decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Renée paid €5 at the café in Malmö.\r\n"),
        ("cp1252", "José"),
        ("cp1252", "“Søren” så på Århus – og så købte han en øl på vejen hjem."),
        ("cp1250", "Wałęsa mieszkał w Gdańsku, a później wyjechał do Łodzi, gdzie spotkał się z dziennikarzami."),
        (
            "cp1250",
            "Václav Havel žil v Praze a často jezdil na Hrádeček, kde psal své hry a přijímal přátele. Měl štěstí.",
        ),
        ("cp1251", "Президент прибыл в Москву в понедельник и встретился с министром иностранных дел."),
        ("cp1253", "Ο πρόεδρος έφτασε στην Αθήνα τη Δευτέρα και συναντήθηκε με τον υπουργό."),
        ("cp932", "大統領は月曜日に東京に到着し、外務大臣と会談しました。"),
        ("gb18030", "总统星期一抵达北京，并且与外交部长举行了会谈，双方讨论了经济问题。"),
    ],
)
def test_a_legacy_encoding_is_detected_with_a_warning(encoding, text):
    with pytest.warns(ner_rules.InputWarning, match="a.txt: not UTF-8"):
        assert decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("é\n".encode() + b"\xe9 ", "a.txt:2: byte 0xe9 .* `encoding`"),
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
