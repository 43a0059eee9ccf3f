"""What each string of a world file is, and the one walk that finds them all.

The schema marks every string with a `Role` or a `Reference`. Checks, twins and audits ask for the
roles that they care about, so a new key reaches all of them without being listed again.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel

from dungeon.format.document import KeyPath


class Role(Enum):
    TEXT = auto()  # shown to the player, with placeholders
    LABEL = auto()  # shown to the player as it is written
    NAME = auto()  # what a room or thing is called
    WORD = auto()  # a value that rules can name and text can show: a state, property or entry
    SECRET = auto()  # a word or code, or one part of it
    DIRECTION = auto()
    ACTION = auto()
    CONDITION = auto()
    VALUE = auto()  # an expression that gives a number or a word
    EFFECTS = auto()
    EXPLANATION = auto()  # text with placeholders, for a privileged briefing only
    WALKTHROUGH = auto()  # what a test types, or expects to see
    REFERENCE = auto()  # the id of something that is declared elsewhere
    PLAIN = auto()  # none of these: a new id, a setting or a note


@dataclass(frozen=True)
class Reference:
    to: str  # what the id must be, in the words of the error message: "portable thing"


class Found(NamedTuple):
    path: KeyPath
    text: str
    role: Role
    refers_to: str | None = None
    is_key: bool = False  # the last step of the path is the text itself


class _Collection(NamedTuple):
    keys: "_Shape"
    values: "_Shape"


class _Model(NamedTuple):
    fields: dict[str, tuple[str, "_Shape"]]  # by attribute: its key in the file, and its shape


# A shape is the schema cut down to the strings that are wanted. It is worked out once from the
# annotations (`_shape`), and then followed side by side with a file's values (`_walk`, `_rewrite`).
# A Role or Reference says "these strings", None says "nothing here", and the others lead inwards.
# For TEXT, `rooms` is a _Collection whose values are a _Model of `text`, `exits` and so on.
_Shape = Role | Reference | _Collection | _Model | None
Changes = dict[Role, Callable[[str], str]]


def walk(model: BaseModel, *roles: Role) -> list[Found]:
    """Every string with one of these roles that the file gives. Defaults are left out."""
    found: list[Found] = []
    _walk(model, _shape(type(model), roles), (), found)
    return found


def rewritten(model: BaseModel, changes: Changes) -> dict[str, Any]:
    """The file as plain data, with each string of these roles changed, keys included."""
    data = model.model_dump(by_alias=True, exclude_unset=True)
    return dict(_rewrite(data, _shape(type(model), tuple(changes)), changes))


def _walk(
    value: Any, shape: _Shape, path: KeyPath, found: list[Found], is_key: bool = False
) -> None:
    if isinstance(value, str):
        if type(shape) is Reference:
            found.append(Found(path, value, Role.REFERENCE, shape.to, is_key))
        elif type(shape) is Role:
            found.append(Found(path, value, shape, None, is_key))
    elif type(shape) is _Model:
        written = value.model_fields_set if value is not None else ()
        for attribute, (key, inner) in shape.fields.items():
            if attribute in written:
                _walk(getattr(value, attribute), inner, (*path, key), found)
    elif isinstance(value, (list, dict)):
        keys, values = _inside(shape)
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            if keys:
                _walk(step, keys, (*path, step), found, is_key=True)
            if values:
                _walk(item, values, (*path, step), found)


def _rewrite(value: Any, shape: _Shape, changes: Changes) -> Any:
    if shape is None or value is None:
        return value
    if isinstance(shape, _Model):
        shapes = dict(shape.fields.values())
        return {key: _rewrite(item, shapes.get(key), changes) for key, item in value.items()}
    keys, values = _inside(shape)
    if isinstance(value, list):
        return [_rewrite(item, values, changes) for item in value]
    if isinstance(value, dict):
        return {_rewrite(k, keys, changes): _rewrite(v, values, changes) for k, v in value.items()}
    return changes[shape if isinstance(shape, Role) else Role.REFERENCE](value)


def _inside(shape: _Shape) -> tuple[_Shape, _Shape]:
    """The shapes of a collection's keys and values. A role covers all that lies below it."""
    return (shape.keys, shape.values) if isinstance(shape, _Collection) else (shape, shape)


@cache
def _shape(model: type[BaseModel], roles: tuple[Role, ...]) -> _Shape:
    """Where these roles lie in a model, or None if nowhere, so that a walk skips the rest."""
    fields: dict[str, tuple[str, _Shape]] = {}
    for attribute, field in model.model_fields.items():
        if shape := _shape_of(field.rebuild_annotation(), roles):
            fields[attribute] = field.alias or attribute, shape
    return _Model(fields) if fields else None


def _shape_of(annotation: Any, roles: tuple[Role, ...]) -> _Shape:
    """The shape of one field's type. The outermost mark on it decides."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        for mark in reversed(arguments[1:]):
            if isinstance(mark, Role | Reference):
                role = mark if isinstance(mark, Role) else Role.REFERENCE
                return mark if role in roles else None
        return _shape_of(arguments[0], roles)
    if annotation is str:
        raise TypeError("every string in the schema needs a Role, so that none escapes the audit")
    if origin is None:
        is_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
        return _shape(annotation, roles) if is_model else None
    shapes = [_shape_of(argument, roles) for argument in arguments]
    if not any(shapes):
        return None
    if origin in (list, dict):
        return _Collection(shapes[0] if origin is dict else None, shapes[-1])
    return next(filter(None, shapes))  # `X | None`
