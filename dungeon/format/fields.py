"""The kinds of value that the schema is made of, each with its role and its short forms."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from dungeon.format.roles import Reference, Role

MAX_COUNT = 1000
MAX_ENTRIES = 100_000

_ID = re.compile(r"[^\W\d][\w-]*")


@lru_cache(maxsize=1024)  # a file names each id many times
def _checked_id(text: str) -> str:
    if not _ID.fullmatch(name := text.strip().lower()):
        fix = re.sub(r"[^\w]+", "-", name).strip("-")
        hint = f"try '{fix}'" if _ID.fullmatch(fix) else "start it with a letter"
        raise ValueError(f"'{text}' is not an id (letters, digits and hyphens); {hint}")
    return name


def _checked_table(table: Any) -> Any:
    """The same lists and mappings, with every key and entry as text."""
    entries = count(1)

    def checked(part: Any) -> Any:
        if part in (None, [], {}):
            raise ValueError("this table has an empty row or entry; fill it in")
        if isinstance(part, list):
            return [checked(item) for item in part]
        if isinstance(part, dict):
            return {str(name): checked(item) for name, item in part.items()}
        if next(entries) > MAX_ENTRIES:
            raise ValueError(f"this table has more than the limit of {MAX_ENTRIES:,} entries")
        return str(part)

    if not isinstance(table, list | dict):
        raise ValueError("a table is a list such as [3, 1, 2], or 'key: value' pairs")
    return checked(table)


def short_form(expand: Callable[[Any], Any]) -> BeforeValidator:
    """Lets a single value stand for the mapping that `expand` makes of it."""
    return BeforeValidator(lambda value: value if isinstance(value, dict) else expand(value))


OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
MayBeEmpty = BeforeValidator(lambda value: {} if value is None else value)
Lower = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
_AsText = BeforeValidator(lambda value: str(value).lower() if isinstance(value, bool) else value)

Id = Annotated[str, AfterValidator(_checked_id), Role.PLAIN]
Plain = Annotated[str, Role.PLAIN]
Text = Annotated[str, Role.TEXT]
Label = Annotated[str, Role.LABEL]
Name = Annotated[str, Role.NAME]
Word = Annotated[str, Lower, _AsText, Role.WORD]
Direction = Annotated[str, Lower, Role.DIRECTION]
Condition = Annotated[str, _AsText, Role.CONDITION]
Value = Annotated[str, _AsText, Role.VALUE]
Table = Annotated[Any, AfterValidator(_checked_table), Role.WORD]
Lines = Annotated[list[str], OneOrMore]
Actions = Annotated[Lines, Role.ACTION]
Effects = Annotated[Lines, Role.EFFECTS]
Ids = Annotated[list[Id], OneOrMore]
RoomId = Annotated[Id, Reference("room")]
ThingId = Annotated[Id, Reference("thing")]
PortableId = Annotated[Id, Reference("portable thing")]
PortableIds = Annotated[Ids, Reference("portable thing")]
EntityId = Annotated[Id, Reference("thing or room")]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]


class Part(BaseModel):
    model_config = ConfigDict(
        extra="forbid", defer_build=True, coerce_numbers_to_str=True, populate_by_name=False
    )


def key(description: str, default: Any = None, **options: Any) -> Any:
    if isinstance(default, list | dict):
        return Field(default_factory=type(default), description=description, **options)
    return Field(default, description=description, **options)
