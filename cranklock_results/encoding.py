"""JSON for what is written once an episode, where the standard library is too slow."""

import json

import msgspec


def to_json(value: object) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:  # half a surrogate pair, which only an escape can hold
        return json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode()
