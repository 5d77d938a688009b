"""Which encoding some bytes are in, when they are not UTF-8."""

import codecs
import re

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_LEGACY = [
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874", "iso8859_2", "koi8_r"),
    *("cp866", "cp850", "mac_roman", "cp932", "euc_jp", "gb18030", "big5", "cp949"),
]
_UTF8_SEQUENCE = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")
# Western text has its accents one or two at a time, and no sign or capital inside a word.
_NOT_WESTERN = re.compile(
    rb"[\x80-\xff]{4}|[\x81\x8d\x8f\x90\x9d]|[a-z][\x86-\x89\xa1-\xa6\xb3\xb9\xbc-\xbf\x9f][a-z\xdf-\xff]"
    rb"|[a-z][\x8a\x8c\x8e]"
)
# Nor are these frequent in it, which are Czech, Polish or Turkish letters in their own code pages.
_SELDOM_WESTERN = re.compile(rb"[\x9a\x9c\x9e\xec\xf0\xfd\xfe]")
_SIGN_IN_WORD = re.compile("[a-z][†‡ˆ‰¡-¦³¹¼-¿Ÿ][a-zß-ÿ]|[a-z][ŠŒŽ]")
_SAMPLE = 100_000  # bytes


def evident_encoding(data: bytes) -> str | None:
    """Return the encoding that a byte-order mark, or the zeros of UTF-16 or UTF-32, give away."""
    if marked := next((encoding for mark, encoding in MARKS.items() if data.startswith(mark)), None):
        return marked
    readings = {}
    for encoding in _WIDE if b"\0" in data[:4000] else ():
        try:
            text = codecs.getincrementaldecoder(encoding)().decode(data[:4000])
        except UnicodeError:
            continue
        if "".join(text.split()).replace("\u00ad", "").replace("\u200b", "").replace("\u200d", "").isprintable():
            readings[encoding] = sum(map(str.isascii, text)) / max(1, len(text))
    best = max(readings, key=readings.__getitem__, default=None)
    # With the bytes swapped, or in a binary file, ASCII turns up only by chance.
    return best if best and (readings[best] > 0.05 or "32" in best) else None


def likely_encoding(data: bytes) -> str | None:
    """Guess a legacy code page, or return None for a binary file, or for UTF-8 that is damaged."""
    first = re.search(rb"[\x80-\xff]", data)
    start = data.rfind(b"\n", 0, first.start()) + 1 if first else 0
    sample = data[start : start + _SAMPLE]
    high = len(re.findall(rb"[\x80-\xff]", sample))
    if _CONTROL.search(sample) or 2 * sum(map(len, _UTF8_SEQUENCE.findall(sample))) > high:
        return None
    # charset-normalizer takes short Western text for Windows-1250.
    is_western = not _NOT_WESTERN.search(sample)
    if is_western and len(_SELDOM_WESTERN.findall(sample)) <= max(2, high / 6):
        return "cp1252"
    from charset_normalizer import from_bytes

    whole = sample if len(sample) < _SAMPLE else sample[: max(sample.rfind(b"\n"), sample.rfind(b" "))]
    for guess in from_bytes(whole, cp_isolation=_LEGACY, preemptive_behaviour=False):
        if not _SIGN_IN_WORD.search(str(guess)):
            return guess.encoding
    return "cp1252" if is_western else None
