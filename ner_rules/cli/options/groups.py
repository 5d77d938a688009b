"""Lets a command take a group of options as one dataclass, which Typer cannot do by itself."""

import dataclasses
import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any, get_args, get_origin


class Without:
    """In `Annotated[Group, Without("name")]`, the options that this command lacks. They keep their defaults."""

    def __init__(self, *names: str) -> None:
        self.names = names


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Return the command as Typer needs it, with a parameter for each field of each group."""
    parameters: list[inspect.Parameter] = []
    groups: dict[str, tuple[Any, list[str]]] = {}
    for name, parameter in inspect.signature(command).parameters.items():
        hint = parameter.annotation
        group, *marks = get_args(hint) if get_origin(hint) is Annotated else (hint,)
        if not (isinstance(group, type) and dataclasses.is_dataclass(group)):
            parameters.append(parameter)
            continue
        lacking = {field for mark in marks for field in mark.names}
        fields = [field for field in inspect.signature(group).parameters.values() if field.name not in lacking]
        parameters += fields
        groups[name] = group, [field.name for field in fields]

    @functools.wraps(command)
    def flat(**values: Any) -> None:
        made = {name: group(**{key: values.pop(key) for key in keys}) for name, (group, keys) in groups.items()}
        command(**values, **made)

    keywords = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters]
    flat.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    flat.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return flat
