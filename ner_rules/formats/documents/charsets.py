"""The charsets that pages and e-mails declare, which mean what the WHATWG Encoding standard says."""

import contextlib

from ner_rules.errors import InputError
from ner_rules.files.decoding import decode, starts_as_utf8

# The standard means these wider sets by names that Python takes narrowly.
_WIDER = {"shift_jis": "cp932", "gbk": "gb18030", "euc-kr": "cp949", "big5": "big5hkscs"}


def decode_declared(data: bytes, name: str, encoding: str | None, label: str | None) -> str:
    """Decode as the user says, else by the label. A file that was saved again often keeps a label that is untrue."""
    import webencodings

    is_unicode = data.startswith((b"\xff\xfe", b"\xfe\xff")) or (starts_as_utf8(data) and not data.isascii())
    declared = webencodings.lookup(label or "")
    if declared and not (encoding or is_unicode or declared.name.startswith("utf")):
        with contextlib.suppress(InputError):
            return decode(data, name, _WIDER.get(declared.name, declared.codec_info.name))
    return decode(data, name, encoding)
