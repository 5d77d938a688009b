"""The text of a saved e-mail: who wrote to whom about what, and then the body."""

import email
import email.policy

from ner_rules.document import Document
from ner_rules.errors import InputError, Location, counted, warn
from ner_rules.formats.documents.web import visible_text
from ner_rules.formats.files import decode

_SHOWN = ("From", "To", "Cc", "Date", "Subject")


def read(data: bytes, name: str, format: str, encoding: str | None, _: str | None) -> list[Document]:
    try:
        message = email.message_from_bytes(data, policy=email.policy.default)
        blocks = [f"{header}: {message[header]}" for header in _SHOWN if message[header]]
        body, attachments = message.get_body(("plain", "html")), len(list(message.iter_attachments()))
        content, charset = (body.get_payload(decode=True), body.get_content_charset()) if body else (b"", None)
    except Exception as error:  # the parser of headers raises many kinds
        raise InputError(
            f"{name}: not a readable e-mail ({error!r}); pass --input-format text to read it raw"
        ) from None
    content = content if isinstance(content, bytes) else b""
    try:
        text = decode(content, name, encoding or charset)
    except InputError:  # mail often declares a charset that it does not have
        text = decode(content, name, encoding)
    blocks.append(visible_text(text, name) if body and body.get_content_subtype() == "html" else text)
    if attachments:
        warn(f"{name}: {counted(attachments, 'attachment')} left out; save each as a file to tag it")
    return [Document("\n\n".join(blocks), id=name, origin=Location(name))]
