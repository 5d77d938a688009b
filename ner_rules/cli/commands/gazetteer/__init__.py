"""`ner-rules gazetteer`: a module a subcommand."""

import typer

from ner_rules.cli.commands.gazetteer import build, check, grow
from ner_rules.cli.options.groups import with_groups

_HELP = """Check, merge, convert and grow dictionaries.

\b
Example:
  ner-rules gazetteer check DRUG=drugs.xlsx
"""

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help=_HELP)
for command in (check.check, build.build, grow.grow):
    app.command()(with_groups(command))
