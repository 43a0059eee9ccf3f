"""The public means by which a family writes one puzzle.

`stream` decides what the player can see, and `wire` what must be worked out. The number, order and
places of things may depend only on the first, so that a rewired twin looks the same.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from dungeon.errors import InputError
from dungeon.generator.building.sheet import Fields, Sheet, without_blanks
from dungeon.generator.building.texts import either, the
from dungeon.generator.planning.plan import Output, Puzzle
from dungeon.stream import Stream

T = TypeVar("T")

_REWIRINGS = 300
_ROLES = {"way": "gate", "cache": "grille", "power": "brake"}


class Builder:
    """Every method that adds something returns its id, for use in conditions, effects and text."""

    the = staticmethod(the)
    either = staticmethod(either)

    def __init__(self, sheet: Sheet, puzzle: Puzzle) -> None:
        self._sheet, self._puzzle, self._output = sheet, puzzle, puzzle.outputs[0]
        self.intricacy = puzzle.intricacy
        self.feedback = sheet.settings.feedback
        self.room = self._output.room  # where the player meets the obstacle
        self.stream = sheet.seed.fork("places", puzzle.id)
        self._parts: list[str] = []
        self._clues: list[str] = []
        self._links: list[Fields] = []
        self._wirings = 0

    # Wiring

    def wire(
        self, draw: Callable[[Stream], T], defeats: Callable[[T, T], bool] = lambda a, b: a != b
    ) -> T:
        """`draw(stream)`. In a rewired twin, one with `defeats(new, original)`, if there is one."""
        stream = self._sheet.seed.fork("wiring", self._puzzle.id)
        if self._wirings:
            stream = stream.fork("further", self._wirings)
        self._wirings += 1
        original, rewire = draw(stream), self._sheet.variant.rewire
        for attempt in range(_REWIRINGS if rewire else 0):
            if defeats(new := draw(stream.fork(rewire, attempt)), original):
                return new
        return original

    def guarded(self, part: int = 0) -> bool:
        """A guarded part must be needed in every wiring, or its guard could be skipped."""
        return part < len(self._puzzle.slots) and bool(self._puzzle.slots[part].guards)

    # Places

    def anywhere(self) -> str:
        """The emptiest room on the near side of the obstacle. Each call may give another."""
        return self._sheet.quietest(self._puzzle.area.rooms, self.stream)

    def remote(self, slack: int = 0) -> str:
        """A room as far from the obstacle as the dial `distance` asks."""
        origin = self._output.route[0] if self._output.route else self.room
        return self._sheet.distant(origin, self._puzzle.area.rooms, self.stream, slack)

    def spot(self, part: int = 0) -> str:
        """The room or cache where one of the family's `parts` lies."""
        if part >= len(self._puzzle.slots):
            raise InputError(f"spot({part}) needs {part + 1} or more in the family's parts")
        slot = self._puzzle.slots[part]
        if slot.cache:
            return slot.cache.holder
        return self._sheet.quietest(slot.area.rooms, self.stream)

    # Words

    def say(self, key: str, **values: object) -> str:
        return self._sheet.words.phrase(self._own(key), self._puzzle.id, **values)

    def marks(self, kind: str, count: int) -> list[str]:
        return [self._sheet.words.mark(self._own(kind)) for _ in range(count)]

    def toward(self, room: str, to: str) -> str:
        bearing = self._sheet.map.bearing(room, to)
        if bearing in (None, "up", "down"):
            return self.say(f"toward-{bearing or 'here'}")
        return self.say("toward", way=f"{{{bearing}}}")

    def heard(self, key: str, room: str, to: str, **values: object) -> str:
        """A sound from another room, unless feedback is silent."""
        if self.feedback == "silent":
            return ""
        return self.say(key, where=self.toward(room, to), **values)

    def _own(self, key: str) -> str:
        """A private family's words come before the bundled ones."""
        own = f"{self._puzzle.family.name}/{key}"
        return own if self._sheet.words.knows(own) else key

    # Things and rules

    def thing(self, role: str, where: str | None, text: str, *, mark: str = "", **more: Any) -> str:
        """`where` is a room, a container or None. `more` are keys of a thing in a world file.

        Things of one role in one puzzle share a noun, and differ in an adjective or their `mark`.
        """
        id_ = more.pop("id", None) or self._sheet.new_id(role)
        named = self._sheet.words.thing(self._own(role), self._puzzle.id, mark)
        self._sheet.add_thing(id_, where, {**named, "text": text.strip(), **more})
        self._parts.append(id_)
        return id_

    def clue(self, thing: str) -> str:
        """Records that one of the family's things is a clue."""
        self._clues.append(thing)
        return thing

    def note(self, writing: str) -> str:
        """A clue on the near side of the obstacle, where nothing guards it."""
        id_ = self._sheet.new_id("note")
        text = self._sheet.words.phrase("note", id_)
        fields = {**self._sheet.words.thing("note", id_), "text": text, "read": f'"{writing}"'}
        return self.clue(self._sheet.add_thing(id_, self.anywhere(), fields))

    def rule(
        self, when: str | Sequence[str], say: str, if_: str = "", do: str | Sequence[str] = ()
    ) -> None:
        """The first rule that fits an action answers it."""
        effects = do if isinstance(do, str) else ", ".join(do)
        rule = {"when": when, "if": if_, "do": effects, "say": " ".join(say.split())}
        self.add("rules", without_blanks(rule))

    def declare(self, section: str, kind: str, value: object) -> str:
        """An entry with an id of its own in a section such as `flags`, `counters` or `timers`."""
        id_ = self._sheet.new_id(kind)
        self._sheet.sections.setdefault(section, {})[id_] = value
        return id_

    def add(self, section: str, entry: Fields) -> None:
        """An entry of a section that is a list, such as `rules` or `cues`."""
        self._sheet.sections.setdefault(section, []).append(entry)

    def verb(self, verb: str, *synonyms: str) -> None:
        self._sheet.sections.setdefault("verbs", {})[verb] = list(synonyms)

    def link(self, cause: str, effect: str) -> None:
        """Records a cause between two things, for scoring."""
        self._links.append({"cause": cause, "effect": effect})

    # Obstacles

    def barrier(self, text: str, **more: Any) -> str:
        """A door or a cache that stays open once it is opened: by a rule, unless `locked_by`."""
        output = self._output
        if output.reward == "power":
            raise InputError("a family that has the reward 'power' must use obstacle()")
        if "locked_by" not in more:
            more = {"sealed": True, **more}
            if self._sheet.variant.presolved:
                more["open"] = True
        if output.reward == "cache":
            more = {"id": output.holder, "container": True, **more}
            output.face = self.thing("cache", output.room, text, **more)
        else:
            output.face = self.thing("door", None, text, **more)
            self._sheet.set_exit(*output.route[-2:], door=output.face)
        return self.clue(output.face)

    def opens(self, room: str) -> str:
        """What the player in that room learns when the barrier opens."""
        if room == self.room:
            return self.say("barrier-opens", face=the(self._output.face))
        return self.heard("barrier-opens-afar", room, self.room)

    def obstacle(self, condition: str, text: str) -> str:
        """A gate, a grille or a brake that is out of the way only while the condition holds."""
        return self._obstacle(self._output, condition, text)

    def _obstacle(self, output: Output, condition: str, text: str) -> str:
        condition = output.condition = "true" if self._sheet.variant.presolved else condition
        role = _ROLES[output.reward]
        state = either(condition, self.say(f"{role}-open"), self.say(f"{role}-shut"))
        face = output.face = self.clue(self.thing(role, output.room, f"{state} {text}"))
        by_hand = self.say("not-by-hand", face=the(face))
        self.rule([f"{verb} {face}" for verb in ("open", "close", "move")], by_hand)
        if output.reward == "way":
            label = f"{self._sheet.things[face]['name']}, shut"
            blocked = self.say("gate-blocks", face=the(face))
            self._sheet.set_exit(*output.route, **{"if": condition}, blocked=blocked, label=label)
        elif output.reward == "cache":
            niche = self.say("niche", face=the(face))
            fields: Fields = {"id": output.holder, "container": True, "visible": condition}
            self.thing("niche", output.room, niche, **fields)
        self._announce(output, role, condition)
        return face

    def _announce(self, output: Output, role: str, condition: str) -> None:
        here, silent = f"player in {output.room}", self.feedback == "silent"
        cue = {"watch": condition, "if": here} if silent else {"watch": condition}
        for key, change in ("say", "opens"), ("undone", "shuts"):
            seen = self.say(f"{role}-{change}", face=the(output.face))
            afar = self.say("afar", what=seen[:2].lower() + seen[2:])
            heard = afar if self.feedback == "direct" else self.say(f"far-{change}")
            cue[key] = seen if silent else either(here, seen, heard)
        if not self._sheet.variant.presolved:
            self.add("cues", cue)

    def done(self, solved: str, explain: str) -> None:
        """Enters the puzzle: the condition that marks it, and what `--briefing rules` tells."""
        if power := self._puzzle.power:
            brake = the(power.outputs[0].face)
            explain += f" Its first control is free only while {brake} is off."
        entry = {
            "family": self._puzzle.family.name,
            "solved": solved,
            "parts": self._parts,
            "clues": self._clues,
            "needs": [puzzle.id for puzzle in self._puzzle.needs],
            "links": self._links,
            "explain": explain,
        }
        self._sheet.puzzles[self._puzzle.id] = without_blanks(entry)
