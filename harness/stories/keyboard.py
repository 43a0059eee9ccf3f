"""What of a player's line reaches the story."""

import unicodedata

# dfrotz does not hold a line to the story's buffer, so a longer one could overwrite its memory.
MAX_LINE = 76

_KEYS = {
    "": "",
    "enter": "",
    "return": "",
    "space": " ",
    "escape": "\\[",
    "esc": "\\[",
}
# A backslash starts dfrotz's escapes, and stars frame the banner of a win.
_REPLACED = str.maketrans("\\*‘’“”–—", "  ''\"\"--")


def as_line(line: str) -> str:
    """Control characters go too, since dfrotz takes some of them for hot keys."""
    line = unicodedata.normalize("NFKC", line).translate(_REPLACED).lower()
    kept = (letter if letter.isprintable() else " " for letter in line)
    return " ".join("".join(kept).split()).encode("latin-1", "replace").decode("latin-1")


def as_key(line: str) -> str:
    """A key by its name, or else the first letter. The rest would answer later questions."""
    name = as_line(line).removeprefix("press ")
    return _KEYS.get(name, name[:1])
