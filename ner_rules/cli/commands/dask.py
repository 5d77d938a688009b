"""`ner-rules extract --dask`."""

from functools import partial
from pathlib import Path

from ner_rules.cli.output import say
from ner_rules.cli.progress import Bar, size_of
from ner_rules.display.flags import with_flags
from ner_rules.errors import counted, require, warn
from ner_rules.streaming import shards
from ner_rules.streaming.job import Job


def make_shards(address: str, job: Job, planned: list[shards.Shard], folder: Path) -> tuple[int, int]:
    """Make the shards that are not finished, and return the numbers of documents tagged and of inputs skipped."""
    require("distributed", "dask")
    from ner_rules.integrations.dask import map_unordered

    # The largest go first, so that no worker is left alone with one at the end.
    sizes = {shard: size_of([shard.source]) or 0 for shard in planned if not shard.is_finished()}
    waiting = sorted(sizes, key=lambda shard: -sizes[shard])
    documents = skipped = done = 0
    with Bar([shard.source for shard in waiting]) as bar:
        for outcome in map_unordered(address, partial(shards.make, job), waiting) if waiting else ():
            for message in outcome.errors:
                say(f"error: {with_flags(message)}")
            for message in outcome.warnings:
                warn(message)
            documents += outcome.documents
            skipped += outcome.skipped
            done += sizes[outcome.shard]
            bar.advance(done)
    shards.tidy(planned)
    say(f"{folder}: {counted(len(waiting), 'file')} read, {len(planned) - len(waiting):,} already finished")
    return documents, skipped
