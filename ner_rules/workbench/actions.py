"""Carries out the edits that the page asks for. A request names no file: the pack decides where each edit goes."""

from typing import Any

from ner_rules.errors import Error, Location, excerpt
from ner_rules.packs.editing.rewrite import pattern_in
from ner_rules.text.folding import one_line
from ner_rules.tuning.suggest.changes import AddEntry, Change, block, gazetteer_for
from ner_rules.workbench.workspace import Workspace

_LONGEST_PHRASE = 200


def perform(workspace: Workspace, action: str, request: dict[str, Any]) -> None:
    """Do "undo", "accept", "add" or "block". An edit is refused if a file changed since the page's `version`."""
    if action == "undo":
        workspace.undo()
        return
    with workspace.lock:
        if request["version"] != workspace.version:
            raise Error("a file has changed meanwhile, so nothing was written; look at the new results")
        change, title = _change(workspace, action, request)
        workspace.apply(change, title, may_create=request.get("create") is True)


def _change(workspace: Workspace, action: str, request: dict[str, Any]) -> tuple[Change, str]:
    """Return the change that a request asks for, and its title for the undo button."""
    run, pack = workspace.current, workspace.current.extractor.pack
    if action == "accept":
        for suggestion in run.diagnosis.suggestions:
            if (suggestion.title, suggestion.line) == (request["title"], request["line"]):
                return suggestion._change, suggestion.title
        raise Error("that is no longer suggested, so nothing was written")
    phrase, label = (one_line(str(request.get(key) or "")) for key in ("text", "label"))
    if not 0 < len(phrase) <= _LONGEST_PHRASE:
        raise Error(f"select a phrase of 1 to {_LONGEST_PHRASE} characters")
    if action == "block":
        veto = block(pack, phrase, None)
        pattern = pattern_in(pack, veto.pattern, Location("selection"))
        if any((rule.action, rule.label, rule.pattern) == ("veto", None, pattern) for rule in pack.rules):
            raise Error(f"{excerpt(phrase)} is blocked already")
        return veto, f'block "{phrase}"'
    if not label:
        raise Error("give the label to add it under")
    # The page shows labels as they are scored.
    known = [*run.report.scorer.sides.labels, *run.extractor.labels]
    label = label if label in known else next((name for name in known if name.casefold() == label.casefold()), label)
    label = run.settings.own_label(label, run.extractor.labels)
    if (target := gazetteer_for(pack, label)) and phrase in target.entries.phrases:
        raise Error(f"{target.entries.file} has {excerpt(phrase)} already")
    return AddEntry(phrase, label, target), f'add "{phrase}" as {label}'
