"""Finds worlds' canaries in text, whatever their case, spacing and punctuation."""

import re

from audits.wording.corpus import plain

_SHORTEST = 8
_PREFIX = b"cranklockcanary"
_USUAL = 32  # hex digits
_RUN = re.compile(rb"[0-9a-f]{%d,}" % _USUAL)


class Canaries:
    def __init__(self) -> None:
        self.worlds: dict[bytes, tuple[str, str]] = {}  # to the world's id and its canary
        self._unusual: list[bytes] = []

    def add(self, world: str, canary: str | None) -> bool:
        """False if there is none, or it is too short to be told from ordinary text."""
        key = _squeezed(plain(canary or "")).removeprefix(_PREFIX)
        if not canary or len(key) < _SHORTEST:
            return False
        if key not in self.worlds and not (len(key) == _USUAL and _RUN.fullmatch(key)):
            self._unusual.append(key)
        self.worlds.setdefault(key, (world, canary))
        return True

    def within(self, text: bytes) -> list[tuple[str, str]]:
        """Those of the usual shape are looked up, so that many worlds cost no more than one."""
        squeezed = _squeezed(text)
        runs = _RUN.findall(squeezed)
        keys = (run[n : n + _USUAL] for run in runs for n in range(len(run) - _USUAL + 1))
        found = [*filter(self.worlds.__contains__, keys)]
        found += [key for key in self._unusual if key in squeezed]
        return [self.worlds[key] for key in dict.fromkeys(found)]


def _squeezed(text: bytes) -> bytes:
    return text.translate(None, b" \t\r\n")
