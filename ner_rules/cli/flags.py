"""Words the library's messages for the command line, whose flags stand for Python's keywords."""

from ner_rules.errors import Message

# Any other flag is its keyword with hyphens.
_FLAGS = {
    "classes": "--class",
    "format": "--input-format",
    "gazetteers": "-g",
    "ignore_case": "-i",
    "label_map": "--map",
    "overwrite": "--force",
    "pack": "-r",
}


def with_flags(message: Message) -> str:
    """Return the message with `format="text"` as `--input-format text`, and so on."""
    return message.worded(_as_flag)


def _as_flag(name: str, value: str | None) -> str:
    flag = _FLAGS.get(name, "--" + name.replace("_", "-"))
    return flag if value in (None, "True") else f"{flag} {value}"
