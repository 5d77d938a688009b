"""`ner-rules gazetteer`: a module a subcommand."""

import typer

from ner_rules.cli.gazetteer import build, check, grow

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Check, merge, convert and grow dictionaries.")
app.command()(check.check)
app.command()(build.build)
app.command()(grow.grow)
