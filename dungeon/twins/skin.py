"""A new look for a hand-written world, as far as its text allows.

Its riddles lean on what things are, so every name keeps its noun and the words that the prose
spells out. The other words give way to an invented one.
"""

import re
from itertools import count

from dungeon.commands.words import noun_words, split, spoken
from dungeon.compiler.world import World
from dungeon.stream import Stream
from dungeon.twins import fields
from dungeon.twins.fields import Data
from dungeon.twins.turning import Turning, like, unturnable


def reskin(world: World, number: int) -> tuple[Data, list[str]]:
    """The new file's contents, and what could not be changed."""
    skin = _Skin(world, number)
    skin.rename()
    skin.redraw_secrets()
    skin.turn(1 + (number - 1) % 3)
    return skin.data, skin.unchanged


class _Skin:
    def __init__(self, world: World, number: int) -> None:
        self.catalogue, self.data = world.catalogue, fields.unpack(world)
        self.stream = Stream("skin", world.digest, number)
        texts = [fields.split_text(text) for text in fields.read(self.data, fields.TEXTS)]
        self.prose = "\n".join(piece for written, _ in texts for piece in written)
        self.placeholders = {piece[1:-1].strip().lower() for _, some in texts for piece in some}
        self.spelled = set(split(self.prose))
        self.passwords = world.rulebook.words
        self.taken = set(split(world.source))
        self.unchanged = ["the prose, apart from its placeholders and compass words"]

    def rename(self) -> None:
        self.data["title"] = self._invent().capitalize()
        looks: dict[str, str] = {}  # rooms and things that share a name go on sharing one
        nouns, spelled = set[str](), set[str]()
        for section in "rooms", "things":
            for key, entity in getattr(self.catalogue, section).items():
                *before, noun = _split_name(entity.name)
                kept = [word for word in before if self._is_needed(word)]
                if entity.name not in looks:
                    invented = like(entity.name, self._invent())
                    looks[entity.name] = " ".join([invented, *kept, noun])
                entry = self.data[section][key]
                entry["name"] = looks[entity.name]
                if entry.get("article") in ("a", "an"):
                    del entry["article"]
                nouns.add(noun.lower())
                spelled.update(word.lower() for word in kept)
        self.unchanged.append(f"the noun in each name, which clues rely on: {_some(nouns)}")
        if spelled:
            self.unchanged.append(f"words of names that the prose spells out: {_some(spelled)}")

    def redraw_secrets(self) -> None:
        for name, parts in self.catalogue.secrets.items():
            pieces = {f"{name}.{n + 1}" for n in range(len(parts))}
            old = spoken("".join(parts))
            shown = name in self.placeholders or pieces <= self.placeholders
            typed = any(old in split(a)[1:] for a in fields.read(self.data, fields.ACTIONS))
            new = list(parts)
            if old in self.spelled or (typed and old != name):
                self.unchanged.append(f"the secret '{name}', which the file spells out")
            elif not shown:
                self.unchanged.append(f"the secret '{name}', which no placeholder gives in full")
            else:
                new = self._secret_like(name, parts)
            self.data["secrets"][name] = {"value": new}

    def turn(self, quarters: int) -> None:
        data, turning = self.data, Turning(quarters)
        words = [*fields.read(data, fields.NAMES), *fields.read(data, "secrets.*.value.*")]
        if found := unturnable("\n".join([self.prose, *words])):
            self.unchanged.append(f"the compass, since '{found}' in the text may point a way")
            return

        def braced(piece: str) -> str:
            return "{" + like(piece[1:], turning.code(piece[1:])) if piece[-2:] != "}}" else piece

        for room in data["rooms"].values():
            if "exits" in room:
                room["exits"] = {turning.direction(w): to for w, to in room["exits"].items()}
        texts = f"{fields.TEXTS} {fields.EXPLANATIONS}"
        fields.rewrite(data, texts, fields.text_rewrite(turning.prose, braced))
        fields.rewrite(data, "rooms.*.name things.*.name things.*.also.*", turning.prose)
        fields.rewrite(data, "things.*.states.* secrets.*.value.*", turning.code)
        fields.rewrite(data, fields.DIRECTIONS, turning.direction)
        fields.rewrite(data, fields.EXPRESSIONS, turning.code)
        fields.rewrite(
            data, fields.ACTIONS, lambda a: turning.code(a) if " " in a else turning.direction(a)
        )

    def _is_needed(self, word: str) -> bool:
        """A word that the prose uses or the player must say, or a number."""
        parts = noun_words(word)
        return any(p in self.spelled or p in self.passwords or not p.isalpha() for p in parts)

    def _secret_like(self, name: str, parts: tuple[str, ...]) -> list[str]:
        """Digit for digit and letter for letter, so that counts in the clues stay true."""
        others = {spoken("".join(s.get("value", ()))) for s in self.data["secrets"].values()}
        used = self.taken | others | {spoken("".join(parts))}
        for attempt in range(100):
            stream, position = self.stream.fork(name, attempt), count()
            new = [
                "".join(_character_like(old, next(position), stream) for old in part)
                for part in parts
            ]
            if spoken("".join(new)) not in used:
                return new
        self.unchanged.append(f"the secret '{name}', which is too short to differ")
        return list(parts)

    def _invent(self) -> str:
        for tries in count():
            word = "".join(_character_like("a", n, self.stream) for n in range(4 + tries // 8 * 2))
            word += self.stream.choice("kvz")  # an ending that few real words have
            if word not in self.taken:
                break
        self.taken.add(word)
        return word


def _character_like(old: str, position: int, stream: Stream) -> str:
    if old.isdigit():
        return stream.choice("0123456789")
    if old.isalpha():
        return like(old, stream.choice("aeiou" if position % 2 else "bdgklmnprtvz"))
    return old


def _split_name(name: str) -> list[str]:
    """The words before the noun, then the noun with what follows it: `hall of kings`, `lever A`."""
    found = re.search(r"\S+( (of|with|in|on) .*| \w| \d+)?$", name)
    assert found
    return [*name[: found.start()].split(), found[0]]


def _some(words: set[str]) -> str:
    listed = sorted(words)
    return ", ".join(listed[:12]) + (f" and {len(listed) - 12} more" if len(listed) > 12 else "")
