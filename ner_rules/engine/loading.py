"""Makes an extractor from the names of packs and gazetteers, through the cache of compiled packs."""

import os
from dataclasses import replace
from pathlib import Path

from ner_rules.engine.cache.store import cached
from ner_rules.engine.compile.program import Program
from ner_rules.engine.extractor import Extractor
from ner_rules.packs.locate import DEFAULT_PACK, find_pack, is_shipped
from ner_rules.packs.options import LoadOptions
from ner_rules.packs.plugins import Plugins


def load_extractor(options: LoadOptions) -> Extractor:
    """Load and compile what the options name. The cache is used only if every gazetteer comes from a file."""

    def build() -> Program:
        from ner_rules.packs.loading.combine import combine  # late: a cached pack needs no parsers

        return Program(combine(options))

    paths = [
        (label, os.fspath(source)) for label, source in options.gazetteers if isinstance(source, str | os.PathLike)
    ]
    if len(paths) < len(options.gazetteers):
        return _extractor(build(), options)
    files = [str(find_pack(name)) for name in options.packs or ([] if paths else [DEFAULT_PACK])]
    # Relative paths are kept as they were given, for messages.
    folder = "" if not paths and all(map(is_shipped, files)) else str(Path.cwd())
    key = replace(options, packs=files, gazetteers=paths, match=list(options.match), overlaps="", plugins=Plugins())
    return _extractor(cached(repr((folder, key)), build), options)


def _extractor(program: Program, options: LoadOptions) -> Extractor:
    program.pack = program.pack.with_plugins(options.plugins)
    return Extractor(program, options.overlaps)
