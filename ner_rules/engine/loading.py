"""Makes an extractor from the names of packs and gazetteers, through the cache of compiled packs."""

import os
from dataclasses import replace
from pathlib import Path

from ner_rules.engine.cache.store import cached
from ner_rules.engine.compile.program import Program
from ner_rules.engine.extractor import Extractor
from ner_rules.packs.locate import find_pack, is_shipped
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
    files = [str(find_pack(name)) for name in options.packs_to_run]
    # Relative paths are kept as they were given, for messages.
    is_all_shipped = not paths and all(map(is_shipped, files)) and "." not in (options.language or "")
    folder = "" if is_all_shipped else str(Path.cwd())
    key = replace(options, packs=files, gazetteers=paths, match=list(options.match), overlaps="", plugins=Plugins())
    return _extractor(cached(repr((folder, key)), build), options)


def _extractor(program: Program, options: LoadOptions) -> Extractor:
    is_default = not (options.packs or options.gazetteers or options.language)
    program.pack = replace(program.pack, is_default=is_default).with_plugins(options.plugins)
    return Extractor(program, options.overlaps)
