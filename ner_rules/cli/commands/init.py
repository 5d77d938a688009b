"""`ner-rules init`."""

import os
import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

from ner_rules.cli.output import as_data, results
from ner_rules.errors import Error
from ner_rules.files.atomic import replacing
from ner_rules.files.paths import cannot

_STARTER = Path(__file__).parent / "starter"


def init(folder: Annotated[Path, Argument(metavar="DIR", help="Made if it does not exist.")]) -> None:
    """Write a small working project: a pack, a list, a text and some gold.

    \b
    Example:
      ner-rules init my-project
    """
    files = sorted(file for file in _STARTER.iterdir() if file.is_file())
    if taken := [file.name for file in files if os.path.lexists(folder / file.name)]:
        raise Error(f"{folder} already has {', '.join(taken)}; nothing was written, so choose another folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot("create", folder, error) from None
    for file in files:
        with replacing(folder / file.name) as stream:
            stream.write(file.read_text(encoding="utf-8"))
    with results(None) as stream:
        as_data(stream).write(
            f"Wrote {', '.join(file.name for file in files)}. Now try:\n\n"
            f"  cd {shlex.quote(str(folder))}\n"
            "  ner-rules extract sample.txt -r .\n"
            "  ner-rules evaluate gold.txt -r .\n"
            "  ner-rules test\n"
        )
