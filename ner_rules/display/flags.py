"""Words the library's messages for the command line and the workbench, whose flags stand for Python's keywords."""

from ner_rules.errors import Error, Message, PackError

# Any other flag is its keyword with hyphens.
_FLAGS = {
    "classes": "--class",
    "format": "--input-format",
    "gazetteers": "-g",
    "ignore_case": "-i",
    "label_map": "--map",
    "overwrite": "--force",
    "pack": "-r",
    "parsers": "--plugin",
    "validators": "--plugin",
    "weights": "--ace-weights",
}


def with_flags(message: Message) -> str:
    """Return the message with `format="text"` as `--input-format text`, and so on."""
    return message.worded(_as_flag)


def error_with_flags(error: Error) -> str:
    """Return an error's text with flags. A pack's several mistakes take a line each."""
    return "\n".join(map(with_flags, error.problems if isinstance(error, PackError) else [error.message]))


def _as_flag(name: str, value: str | None) -> str:
    flag = _FLAGS.get(name, "--" + name.replace("_", "-"))
    return flag if value in (None, "True") else f"{flag} {value}"
