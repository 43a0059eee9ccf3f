"""Agents' options, checked against the pydantic model that each declares."""

import difflib
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from harness.protocol import SetupError

Schema = TypeVar("Schema", bound=BaseModel)


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


def check_options(schema: type[Schema], given: Mapping[str, Any], agent: str) -> Schema:
    values = {name.replace("-", "_"): value for name, value in given.items()}
    known = list(schema.model_fields)
    for name in values:
        if name not in known:
            raise SetupError(
                f"agent '{agent}' has no option '{name}'{suggestion(name, known)} "
                f"(its options: {', '.join(known) or 'none'})"
            )
    try:
        return schema.model_validate(values)
    except ValidationError as error:
        problems = (
            f"option {'.'.join(map(str, each['loc']))}={each['input']!r}: {each['msg']}"
            for each in error.errors()
        )
        raise SetupError(f"agent '{agent}', {'; '.join(problems)}") from None


def suggestion(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(known), n=1)
    return f"; did you mean '{close[0]}'?" if close else ""
