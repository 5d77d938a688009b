"""From the names of packs and lists to an extractor, by way of the cache."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from ner_rules.engine.cache import cached
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.program import Program
from ner_rules.packs.locate import DEFAULT_PACK, ListSource, PathLike, find_pack, is_shipped


def load_extractor(
    packs: Sequence[PathLike],
    lists: Sequence[tuple[str | None, ListSource]] = (),
    case: str | None = None,
    match: Collection[str] = (),
    until: str | None = None,
    overlaps: str = "longest",
) -> Extractor:
    def build() -> Program:
        from ner_rules.packs.combine import combine  # with the parsers, which a cached pack has no need of

        pack = combine(packs, lists, case, match)
        return Program(pack.until(until) if until else pack)

    paths = [(label, os.fspath(source)) for label, source in lists if isinstance(source, str | os.PathLike)]
    if len(paths) < len(lists):
        return Extractor(build(), overlaps)
    files = [str(find_pack(name)) for name in packs or ([] if lists else [DEFAULT_PACK])]
    # Relative paths are kept as they were given, for messages.
    folder = "" if not paths and all(map(is_shipped, files)) else str(Path.cwd())
    return Extractor(cached(repr((folder, files, paths, case, list(match), until)), build), overlaps)
