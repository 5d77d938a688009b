"""The pipeline component `ner_rules`, which spaCy finds through an entry point."""

import base64
import json
import os
import tempfile
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from spacy.language import Language
from spacy.scorer import Scorer, get_ner_prf
from spacy.tokens import Doc
from spacy.tokens import Span as SpacySpan
from spacy.training import Example
from spacy.util import filter_spans

from ner_rules.engine.extractor import Extractor
from ner_rules.engine.loading import load_extractor
from ner_rules.errors import Error, InputError, suggest, warn
from ner_rules.files.atomic import replacing, write_folder
from ner_rules.files.paths import read_bytes
from ner_rules.formats.corpora.jsonl import dumps, span_record
from ner_rules.formats.dictionaries.options import split_options
from ner_rules.packs.languages.finding import is_language_file
from ner_rules.packs.locate import find_pack, is_shipped, shipped, shipped_file
from ner_rules.packs.options import LoadOptions, iso_day
from ner_rules.packs.plugins import Plugins

VERSION = 1
_ALIGNMENTS = ("expand", "contract", "strict")
_DEFAULTS: dict[str, Any] = {
    "pack": None,
    "gazetteers": {},
    "case": None,
    "match": [],
    "overlaps": "longest",
    "until": None,
    "line_breaks": None,
    "language": None,
    "today": None,
    "validators": {},
    "parsers": {},
    "spans_key": None,
    "overwrite_ents": False,
    "alignment": "expand",
}
_DETAILS = ("kb_name", "value", "captures", "attributes")

SpacySpan.set_extension("ner_rules", default={}, force=True)


class Component:
    """Sets a Doc's entities, or a span group, from a pack and gazetteers.

    A saved pipeline holds copies of the user's files. So no file is read until the first use, or until a saved pipeline
    is loaded.
    """

    def __init__(self, settings: dict[str, Any]) -> None:
        if settings["alignment"] not in _ALIGNMENTS:
            raise Error(f"alignment cannot be {settings['alignment']}; {suggest(settings['alignment'], _ALIGNMENTS)}")
        self.settings = settings
        self.misaligned = 0  # the entities so far whose edges were not those of spaCy's tokens

    @cached_property
    def extractor(self) -> Extractor:
        packs = self.settings["pack"] or []
        packs = [packs] if isinstance(packs, str) else packs
        return self._load(packs, self.settings["gazetteers"], self.settings["language"])

    @property
    def _asked(self) -> list[Any]:
        """The pack and gazetteers that the settings name."""
        return [self.settings["pack"], dict(self.settings["gazetteers"])]

    @property
    def labels(self) -> tuple[str, ...]:
        try:
            return tuple(self.extractor.labels)
        except Error:  # spaCy asks before it has loaded a saved pipeline, whose original files may be gone
            return ()

    def _load(self, packs: list[str], gazetteers: dict[str, Any], language: str | None) -> Extractor:
        """Load the extractor, and keep a copy of the user's files in `stored`, for saving."""
        chosen = {name: self.settings[name] for name in ("case", "match", "overlaps", "until", "line_breaks")}
        chosen["plugins"] = Plugins.of(self.settings["validators"], self.settings["parsers"])
        extractor = load_extractor(
            LoadOptions(
                packs, list(gazetteers.items()), **chosen, today=iso_day(self.settings["today"]), language=language
            )
        )
        # Read now, so that what is saved later is what ran.
        files = [
            Path(file).absolute() for file in extractor.pack.files if Path(file).is_file() and not is_shipped(file)
        ]
        root = Path(os.path.commonpath([os.path.normpath(file.parent) for file in files])) if files else Path()

        def relative(path: str) -> str:
            file = split_options(path)[0]
            options = path[len(os.fspath(file)) :] if file != Path(path) and path.startswith(os.fspath(file)) else ""
            return "./" + Path(os.path.relpath(file.absolute(), root)).as_posix() + options

        self.stored = {
            "version": VERSION,
            "packs": [_as_shipped(pack) or relative(pack) for pack in packs],
            "gazetteers": {
                label: relative(source) if isinstance(source, str) else source for label, source in gazetteers.items()
            },
            "files": {relative(str(file)): base64.b64encode(read_bytes(file)).decode() for file in files},
        }
        if language and is_language_file(language):
            self.stored["language_file"] = relative(language)
        return extractor

    def __call__(self, doc: Doc) -> Doc:
        spans = list(self._aligned(doc))
        if (key := self.settings["spans_key"]) is not None:
            doc.spans[key] = [*doc.spans.get(key, ()), *spans]
            return doc
        if self.settings["overwrite_ents"]:
            first, second = filter_spans(spans), list(doc.ents)
        else:
            first, second = list(doc.ents), filter_spans(spans)
        taken = {token for span in first for token in range(span.start, span.end)}
        kept = [*first, *(span for span in second if taken.isdisjoint(range(span.start, span.end)))]
        doc.ents = tuple(kept)  # as with entity_ruler, a statistical model that follows may still add its own
        return doc

    def score(self, examples: Iterable[Example], **_: object) -> dict[str, Any]:
        """Give `nlp.evaluate` the scores of the entities, or of the span group."""
        if (key := self.settings["spans_key"]) is None:
            return get_ner_prf(examples)
        return Scorer.score_spans(
            examples,
            f"spans_{key}",
            getter=lambda doc, _: doc.spans.get(key, []),
            has_annotation=lambda doc: key in doc.spans,
            allow_overlap=True,
        )

    def _aligned(self, doc: Doc) -> Iterator[SpacySpan]:
        """Yield the entities as spaCy spans, aligned to its tokens. Warn of the first that is misaligned."""
        mode = self.settings["alignment"]
        for found in self.extractor(doc.text):
            names = {"label": found.label, "kb_id": found.kb_id or "", "span_id": found.rule or ""}
            span = doc.char_span(found.start, found.end, alignment_mode=mode, **names)  # type: ignore[arg-type]
            if not span or (span.start_char, span.end_char) != (found.start, found.end):
                self.misaligned += 1
                if self.misaligned == 1:
                    outcome = f"became {span.text!r}" if span else "was dropped"
                    warn(f"{found.text!r} is not on spaCy's token edges, and {outcome}; `misaligned` counts these")
            if span:
                if details := {key: value for key, value in span_record(found).items() if key in _DETAILS}:
                    span._.ner_rules = json.loads(dumps(details))  # plain data, so that the Doc can be saved
                yield span

    def to_bytes(self, **_: object) -> bytes:
        self.extractor  # noqa: B018, since loading fills `stored`
        return json.dumps({**self.stored, "asked": self._asked}).encode()

    def from_bytes(self, data: bytes, **_: object) -> "Component":
        try:
            stored = json.loads(data)
            if stored["version"] != VERSION:
                raise InputError(f"this ner_rules component has version {stored['version']}; upgrade ner-rules")
            files = [(name, base64.b64decode(content)) for name, content in stored["files"].items()]
            if any(
                PurePosixPath(name).is_absolute() or ".." in name.split("/") or {":", "\\"} & set(name)
                for name, _ in files
            ):
                raise ValueError("a file outside its folder")
            packs, gazetteers = stored["packs"], stored["gazetteers"].items()
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InputError(f"the saved ner_rules component is damaged ({error}); save the pipeline again") from None
        if any(self._asked) and stored.get("asked", self._asked) != self._asked:
            return self  # the settings were overridden on loading, and name other files
        with tempfile.TemporaryDirectory() as scratch:
            write_folder(folder := Path(scratch) / "saved", files)
            self.extractor = self._load(
                [str(shipped_file(pack) if pack in shipped() else folder / pack) for pack in packs],
                {label: str(folder / source) if isinstance(source, str) else source for label, source in gazetteers},
                str(folder / stored["language_file"]) if "language_file" in stored else self.settings["language"],
            )
        return self

    def to_disk(self, path: str | Path, **_: object) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        with replacing(Path(path) / "pack.json") as stream:
            stream.write(self.to_bytes().decode())

    def from_disk(self, path: str | Path, **_: object) -> "Component":
        return self.from_bytes(read_bytes(Path(path) / "pack.json"))


def _as_shipped(pack: str) -> str | None:
    """Return the name of the shipped pack that a name or path stands for, or None."""
    file = find_pack(pack)
    return file.parent.name if is_shipped(file) and file.name == "pack.yaml" else None


@Language.factory(
    "ner_rules",
    default_config=_DEFAULTS,
    assigns=["doc.ents", "token.ent_type", "token.ent_iob", "doc.spans"],
    default_score_weights={"ents_f": 1.0, "ents_p": 0.0, "ents_r": 0.0, "ents_per_type": None},
)
def make_component(
    nlp: Language,
    name: str,
    pack: str | list[str] | None,
    gazetteers: dict[str, str | list[str]],
    case: str | None,
    match: list[str],
    overlaps: str,
    until: str | None,
    line_breaks: str | None,
    language: str | None,
    today: str | None,
    validators: dict[str, Any],
    parsers: dict[str, Any],
    spans_key: str | None,
    overwrite_ents: bool,
    alignment: str,
) -> Component:
    """Make the component. spaCy passes each key of its config as an argument."""
    given = locals()
    return Component({setting: given[setting] for setting in _DEFAULTS})
