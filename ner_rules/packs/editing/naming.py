"""Names for new rules, lists and phases. One that the parent pack has would replace the parent's."""

import re

from ner_rules.packs.model import Pack

_LONGEST = 60


class Naming:
    def __init__(self, base: Pack | None) -> None:
        base = base or Pack(())
        self.taken = {*base.names, *(phase.name for phase in base.phases), *(rule.id for rule in base.rules)}
        self.lists: dict[tuple[str, ...], str] = {}

    def fresh(self, *words: str, joint: str = "-") -> str:
        stem = joint.join(re.findall(r"[^\W_]+", " ".join(words).lower()))[:_LONGEST] or "entity"
        numbered = (f"{stem}{joint}{number}" for number in range(2, len(self.taken) + 3))
        name = next(one for one in (stem, *numbered) if one not in self.taken)
        self.taken.add(name)
        return name

    def list_name(self, *words: str) -> str:
        """The same words give the same name."""
        if words not in self.lists:
            self.lists[words] = self.fresh(*words, joint="_")
        return self.lists[words]
