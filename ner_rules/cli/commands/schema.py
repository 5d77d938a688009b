"""`ner-rules schema`."""

import json

from ner_rules.cli import options
from ner_rules.cli.output import results
from ner_rules.packs.keys import json_schema


def schema(output: options.Output = None) -> None:
    """Print the JSON Schema of packs, with which an editor completes and checks them.

    \b
    Example:
      ner-rules schema -o pack.schema.json
    """
    with results(output) as stream:
        stream.write(json.dumps(json_schema(), indent=2) + "\n")
