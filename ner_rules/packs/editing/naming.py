"""Makes names for new rules, gazetteers and phases."""

import re

from ner_rules.packs.model import Pack

_LONGEST = 60


class Naming:
    """Hands out names that the `base` pack does not use, since a reused name would replace the base's definition."""

    def __init__(self, base: Pack | None) -> None:
        base = base or Pack(())
        self.taken = {*base.names, *(phase.name for phase in base.phases), *(rule.id for rule in base.rules)}
        self.gazetteer_names: dict[tuple[str, ...], str] = {}

    def fresh(self, *words: str, joint: str = "-") -> str:
        """Return an unused name made of the words, with a number at its end if needed."""
        stem = joint.join(re.findall(r"[^\W_]+", " ".join(words).lower()))[:_LONGEST] or "entity"
        numbered = (f"{stem}{joint}{number}" for number in range(2, len(self.taken) + 3))
        name = next(candidate for candidate in (stem, *numbered) if candidate not in self.taken)
        self.taken.add(name)
        return name

    def gazetteer_name(self, *words: str) -> str:
        """Return a name for a gazetteer. The same words always give the same name."""
        if words not in self.gazetteer_names:
            self.gazetteer_names[words] = self.fresh(*words, joint="_")
        return self.gazetteer_names[words]
