"""The text of a saved e-mail: who wrote to whom about what, and then every text part of its body."""

import re
from collections.abc import Iterator
from typing import Any

from ner_rules.document import Corpus
from ner_rules.errors import InputError, counted, option, warn
from ner_rules.files.decoding import decode_declared
from ner_rules.files.lines import split_lines
from ner_rules.formats.documents.web import visible_text
from ner_rules.formats.source import Source

_ADDRESSES = ("From", "Reply-To", "To", "Cc", "Bcc")
_SHOWN = (*_ADDRESSES, "Date", "Subject")


def read(source: Source) -> Corpus:
    import email.headerregistry
    import email.policy

    # The parser of addresses drops what breaks its grammar, such as all after the semicolon in `Bob; Cy`.
    headers: Any = email.headerregistry.HeaderRegistry()
    for name in _ADDRESSES:
        headers.map_to_type(name, email.headerregistry.UnstructuredHeader)
    policy = email.policy.default.clone(header_factory=headers)
    try:
        message = email.message_from_bytes(source.data.removeprefix(b"\xef\xbb\xbf"), policy=policy)
        blocks = list(_message(message, source))
    except (InputError, Warning):
        raise
    except Exception as error:  # the parser of headers raises many kinds
        raise InputError(
            f"not a readable e-mail ({error!r}); pass {option('format', 'text')} to read it raw", source.name
        ) from None
    if attachments := blocks.count(None):
        warn(f"{counted(attachments, 'attachment')} left out; save each as a file to tag it", source.name)
    return source.as_one_document("\n\n".join(filter(None, blocks)))


def _message(message: Any, source: Source) -> Iterator[str | None]:
    """Yield each header and text, and None for each attachment."""
    yield from (f"{header}: {value}" for header in _SHOWN for value in message.get_all(header, ()) if value)
    yield from _body(message, source)


def _body(part: Any, source: Source) -> Iterator[str | None]:
    """Yield the text of each part, and None for each attachment. Of alternatives, the first with text is read."""
    kind = part.get_content_type()
    if kind == "message/rfc822" and part.is_multipart():  # a forwarded message
        yield from _message(part.get_payload(0), source)
    elif kind == "multipart/alternative" and part.is_multipart():
        versions = (list(_body(version, source)) for version in part.get_payload())
        yield from next((blocks for blocks in versions if any(block and block.strip() for block in blocks)), [])
    elif part.is_multipart():
        for child in part.get_payload():
            yield from _body(child, source)
    elif part.is_attachment() or not kind.startswith(("text/plain", "text/html", "multipart/")):
        yield None
    else:
        data = part.get_payload(decode=True) or b""
        text = decode_declared(data, source.name, source.reading.encoding, part.get_content_charset())
        if str(part.get_param("format")).lower() == "flowed":
            text = _unfolded(text, deletes_space=str(part.get_param("delsp")).lower() == "yes")
        yield visible_text(text, source.name) if kind == "text/html" else text


def _unfolded(text: str, deletes_space: bool) -> str:
    """Join each line that ends in a space to the next one that is quoted as deeply, as RFC 3676 says."""
    pieces: list[str] = []
    flowing = None  # the quote marks of the line before, if it goes on
    for line in split_lines(text):
        quotes, content = re.split(r"(?<![^>])(?!>) ?", line, maxsplit=1)
        if quotes != flowing or content == "-- ":
            pieces.append(f"\n{quotes} " if quotes else "\n")
        flowing = quotes if content.endswith(" ") and content != "-- " else None
        pieces.append(content[:-1] if flowing is not None and deletes_space else content)
    return "".join(pieces)[1:]
