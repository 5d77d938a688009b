"""The result of checking a pack against its examples."""

from dataclasses import dataclass

from ner_rules.tuning.examples import ExampleResult


@dataclass(frozen=True)
class ExampleReport:
    """How a pack fared on its own examples.

    Attributes:
        rules: the number of rules in the pack.
        results: one for each example and counterexample.
        untested: the ids of the rules that have no example.
        unused: the names of the pack's own gazetteers that have no label and that no rule tests.
    """

    rules: int
    results: list[ExampleResult]
    untested: list[str]
    unused: list[str]

    @property
    def passed(self) -> list[ExampleResult]:
        return self._with_status("passed")

    @property
    def failed(self) -> list[ExampleResult]:
        return self._with_status("failed")

    @property
    def shadowed(self) -> list[ExampleResult]:
        """The examples that their rule proposed, but that lost to another rule."""
        return self._with_status("shadowed")

    def _with_status(self, status: str) -> list[ExampleResult]:
        return [result for result in self.results if result.status == status]
