"""Writes YAML. It is our own so that a seed gives the same bytes under every PyYAML."""

import json
import re
from functools import lru_cache
from typing import Any

_WIDTH = 100
_NESTED = (dict, list)
_BARE = re.compile(r"[A-Za-z0-9][\w .'/-]*(?<! )", re.ASCII)  # safe anywhere
_SENTENCE = re.compile(r"[A-Za-z][ -~]*(?<![ :])")  # may go bare outside brackets
_SPECIAL = frozenset({"null", "true", "false", "yes", "no", "on", "off"})
# Fixed ranges, since what Python calls printable grows with each version of Unicode.
_UNSAFE = re.compile("[^ -~\xae-\u024f\u0400-\u0482\u2010-\u2027\u3041-\u3096\u4e00-\u9fa5]")
_TRIMMED_ASCII = re.compile(r"[!-~][ -~]*(?<! )")


def emit(document: dict[str, Any]) -> str:
    lines: list[str] = []
    for key, value in document.items():
        entry: list[str] = []
        _add_entry(entry, f"{_key(key)}:", value, "  ")
        lines += ["", *entry] if isinstance(value, _NESTED) and len(entry) > 1 else entry
    return "\n".join(lines) + "\n"


def _add_entry(lines: list[str], head: str, value: Any, deeper: str) -> None:
    """`head` is the line up to the key's colon, and `deeper` the indent of what lies below it."""
    if isinstance(value, str):
        _add_text(lines, head, value, deeper)
    elif not value or not isinstance(value, _NESTED):
        lines.append(f"{head} {_inline(value)}")
    elif short := _if_short(value, _WIDTH - len(head) - 1):
        lines.append(f"{head} {short}")
    elif isinstance(value, dict):
        lines.append(head)
        _add_mapping(lines, value, deeper, deeper)
    elif all(item and isinstance(item, dict) for item in value):
        lines.append(head)
        for item in value:
            if short := _if_short(item, _WIDTH - len(deeper) - 2):
                lines.append(f"{deeper}- {short}")
            else:
                _add_mapping(lines, item, deeper + "- ", deeper + "  ")
    else:
        lines += [head, *(f"{deeper}- {_inline(item)}" for item in value)]


def _add_mapping(lines: list[str], mapping: dict[Any, Any], start: str, indent: str) -> None:
    """`start` stands before its first key, and `indent` before the others."""
    deeper = indent + "  "
    for key, value in mapping.items():
        _add_entry(lines, f"{start}{_key(key)}:", value, deeper)
        start = indent


def _add_text(lines: list[str], head: str, text: str, deeper: str) -> None:
    is_sentence = _SENTENCE.fullmatch(text) and ": " not in text and " #" not in text
    is_bare = is_sentence and text.lower() not in _SPECIAL
    line = f"{head} {text if is_bare else _inline_text(text)}"
    if len(line) <= _WIDTH or "  " in text or not _TRIMMED_ASCII.fullmatch(text):
        lines.append(line)
        return
    lines.append(f"{head} >-")
    width = _WIDTH - len(deeper)
    while len(text) > width and (cut := text.rfind(" ", 0, width + 1)) > 0:
        lines.append(deeper + text[:cut])
        text = text[cut + 1 :]
    lines.append(deeper + text)


def _if_short(value: dict[Any, Any] | list[Any], room: int) -> str | None:
    """On one line, if it fits. Most that do not are told by their texts alone, which is quicker."""
    inline = _inline(value) if _least_width(value, room) <= room else ""
    return inline if 0 < len(inline) <= room else None


def _least_width(value: dict[Any, Any] | list[Any], enough: int) -> int:
    width, punctuation = 0, 5 if isinstance(value, dict) else 2  # `k: , ` or `, `
    for part in value.values() if isinstance(value, dict) else value:
        if isinstance(part, str):
            width += len(part) + punctuation
        elif isinstance(part, _NESTED):
            width += punctuation + _least_width(part, enough)
        if width > enough:
            break
    return width


@lru_cache(maxsize=4096, typed=True)
def _key(key: object) -> str:
    return str(key) if _BARE.fullmatch(str(key)) else _quoted(str(key))


def _inline(value: Any) -> str:
    if isinstance(value, str):
        return _inline_text(value)
    if isinstance(value, dict):
        pairs = [f"{_key(key)}: {_inline(part)}" for key, part in value.items()]
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return scalar(value)


@lru_cache(maxsize=256, typed=True)
def scalar(value: float | None) -> str:
    """A number, a truth value or nothing, as it is written."""
    return json.dumps(value)


@lru_cache(maxsize=4096)
def _inline_text(text: str) -> str:
    """Bare only if any YAML reader takes it for text."""
    if _BARE.fullmatch(text) and text.lower() not in _SPECIAL and not text[0].isdigit():
        return text
    return _quoted(text)


def _quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    if not (escaped.isascii() and escaped.isprintable()):
        escaped = _UNSAFE.sub(lambda found: f"\\U{ord(found[0]):08x}", escaped)
    return f'"{escaped}"'
