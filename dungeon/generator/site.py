"""What a family builds with: the rooms, streams and words of one puzzle.

`stream` decides what the player can see, and `wire` what must be worked out. The number, order and
places of things may depend only on the first, so that a rewired twin looks the same.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from dungeon.generator.plan import Output, Puzzle
from dungeon.stream import Stream

if TYPE_CHECKING:
    from dungeon.generator.sheet import Entry, Sheet

T = TypeVar("T")

NUMBERS = "no one two three four five six seven eight nine".split()  # noqa: SIM905
_REWIRINGS = 300


def the(thing: str) -> str:
    return f"{{the {thing}}}"


def either(condition: str, then: str, otherwise: str = "") -> str:
    return f"{{if {condition}}}{then}{'{else}' if otherwise else ''}{otherwise}{{end}}"


def listing(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


class Site:
    def __init__(self, sheet: "Sheet", puzzle: Puzzle) -> None:
        self.sheet, self.puzzle, self.map = sheet, puzzle, sheet.map
        self.level, self.outputs = puzzle.level, puzzle.outputs
        self.output = puzzle.outputs[0]
        self.direct = sheet.settings.feedback == "direct"
        self.silent = sheet.settings.feedback == "silent"
        self.stream = sheet.seed.fork("places", puzzle.id)
        self.power = puzzle.power.outputs[0] if puzzle.power else None
        self.parts: list[str] = []
        self.clues: list[str] = []
        self.links: list[Entry] = []

    # Wiring

    def wire(
        self, draw: Callable[[Stream], T], defeats: Callable[[T, T], bool] = lambda a, b: a != b
    ) -> T:
        """In a rewired twin, a wiring such that `defeats(new, original)`, if there is one."""
        stream = self.sheet.seed.fork("wiring", self.puzzle.id)
        original = draw(stream)
        for attempt in range(_REWIRINGS if self.sheet.rewire else 0):
            if defeats(new := draw(stream.fork(self.sheet.rewire, attempt)), original):
                return new
        return original

    def guarded(self, slot: int = 0) -> bool:
        """A guarded part must be needed in every wiring, or its guard could be skipped."""
        return slot < len(self.puzzle.slots) and bool(self.puzzle.slots[slot].guards)

    def needed_controls(self) -> list[int]:
        """Of the rooms that `control_rooms` gives."""
        guarded = [n + 1 for n in range(len(self.puzzle.slots)) if self.guarded(n)]
        return [0] * bool(self.power) + guarded

    # Places

    def anywhere(self) -> str:
        return self.sheet.quietest(self.puzzle.area.rooms, self.stream)

    def remote(self, slack: int = 0) -> str:
        origin = (self.output.route or [self.output.room])[0]
        return self.sheet.distant(origin, self.puzzle.area.rooms, self.stream, slack)

    def control_room(self) -> str:
        """Where the first control stands: beside whatever holds it fast."""
        return self.power.room if self.power else self.remote()

    def control_rooms(self, count: int, together: bool) -> list[str]:
        """The second control and those after it fill the puzzle's slots."""
        rooms = [self.control_room()]
        for n in range(count - 1):
            self.sheet.crowding[rooms[-1]] += 1
            rooms.append(
                self.spot(n) if self.guarded(n) else rooms[0] if together else self.remote(1)
            )
        self.sheet.crowding.subtract(rooms[:-1])
        return rooms

    def spot(self, slot: int = 0) -> str:
        """The room or cache where a part lies."""
        found = self.puzzle.slots[slot]
        if found.cache:
            return found.cache.holder
        return self.sheet.quietest(found.area.rooms, self.stream)

    # Words

    def say(self, key: str, **values: object) -> str:
        return self.sheet.words.phrase(key, self.puzzle.id, **values)

    def vary(self, key: str, nth: int, **values: object) -> str:
        """For several things in one puzzle that should not read the same."""
        return self.sheet.words.phrase(key, f"{self.puzzle.id} {nth}", **values)

    def marks(self, kind: str, count: int) -> list[str]:
        return [self.sheet.words.mark(kind) for _ in range(count)]

    def toward(self, room: str, to: str) -> str:
        bearing = self.map.bearing(room, to)
        if bearing in (None, "up", "down"):
            return self.say(f"toward-{bearing or 'here'}")
        return self.say("toward", way=f"{{{bearing}}}")

    def heard(self, key: str, room: str, to: str, **values: object) -> str:
        """A sound from another room, unless feedback is silent."""
        return "" if self.silent else self.say(key, where=self.toward(room, to), **values)

    # Things and rules

    def thing(
        self, role: str, where: str | None, text: str, name: str = "", mark: str = "", **more: Any
    ) -> str:
        entry = {**self.sheet.words.thing(role, self.puzzle.id, mark), "text": text.strip(), **more}
        self.parts.append(self.sheet.add_thing(name or self.sheet.new_id(role), where, entry))
        return self.parts[-1]

    def clue(self, thing: str) -> str:
        self.clues.append(thing)
        return thing

    def note(self, writing: str) -> str:
        """A clue on the near side of the obstacle, where nothing guards it."""
        name = self.sheet.new_id("note")
        text = self.sheet.words.phrase("note", name)
        entry = {**self.sheet.words.thing("note", name), "text": text, "read": f'"{writing}"'}
        return self.clue(self.sheet.add_thing(name, self.anywhere(), entry))

    def own_room(self, room: str, kind: str, **more: Any) -> None:
        name, text = self.sheet.words.room(kind)
        self.sheet.rooms[room] |= {"name": name, "text": text, **more}
        self.parts.append(room)

    def rule(self, when: str | list[str], say: str, if_: str = "", do: Sequence[str] = ()) -> None:
        rule = {"when": when, "if": if_, "do": ", ".join(do), "say": " ".join(say.split())}
        self.sheet.rules.append({key: value for key, value in rule.items() if value})

    def buttons(self, things: list[str]) -> None:
        """A lighter or a harder touch than a push is told what is wanted."""
        actions = [f"{verb} {thing}" for thing in things for verb in ("touch", "strike")]
        self.rule(actions, self.say("wants-pressing"))

    def flag(self, kind: str, value: bool) -> str:
        self.sheet.flags[name := self.sheet.new_id(kind)] = value
        return name

    def link(self, cause: str, effect: str) -> None:
        self.links.append({"cause": cause, "effect": effect})

    def hold_fast(self, control: str, actions: str | list[str]) -> None:
        """Call before the control's own rules: it answers first while the power is off."""
        if self.power and not self.sheet.presolved:
            stuck = self.say("held", control=the(control), brake=the(self.power.face))
            self.rule(actions, stuck, f"not ({self.power.condition})")
            self.link(self.power.face, control)
            self.sheet.things[self.power.face]["text"] += " " + self.say(
                "brake-on", control=the(control)
            )

    # Obstacles

    def barrier(self, text: str, **more: Any) -> str:
        """A door or a cache that stays open once it is opened."""
        output, more = self.output, more if "locked_by" in more else {"sealed": True, **more}
        if self.sheet.presolved and "sealed" in more:
            more["open"] = True
        if output.reward == "cache":
            output.face = self.thing(
                "cache", output.room, text, output.holder, container=True, **more
            )
        else:
            output.face = self.thing("door", None, text, **more)
            self.sheet.set_exit(*output.route[-2:], door=output.face)
        return self.clue(output.face)

    def obstacle(self, output: Output, condition: str, text: str) -> str:
        """An obstacle that is out of the way only while the condition holds."""
        condition = output.condition = "true" if self.sheet.presolved else condition
        role = {"way": "gate", "cache": "grille", "power": "brake"}[output.reward]
        state = either(condition, self.say(f"{role}-open"), self.say(f"{role}-shut"))
        face = output.face = self.clue(self.thing(role, output.room, f"{state} {text}"))
        by_hand = self.say("not-by-hand", face=the(face))
        self.rule([f"{verb} {face}" for verb in ("open", "close", "move")], by_hand)
        if output.reward == "way":
            label = f"{self.sheet.things[face]['name']}, shut"
            blocked = self.say("gate-blocks", face=the(face))
            self.sheet.set_exit(*output.route, **{"if": condition}, blocked=blocked, label=label)
        elif output.reward == "cache":
            niche = self.say("niche", face=the(face))
            self.thing(
                "niche", output.room, niche, output.holder, container=True, visible=condition
            )
        self._announce(output, role, condition)
        return face

    def _announce(self, output: Output, role: str, condition: str) -> None:
        here = f"player in {output.room}"
        cue = {"watch": condition, "if": here} if self.silent else {"watch": condition}
        for key, change in ("say", "opens"), ("undone", "shuts"):
            seen = self.say(f"{role}-{change}", face=the(output.face))
            afar = self.say("afar", what=seen[:2].lower() + seen[2:])
            heard = afar if self.direct else self.say(f"far-{change}")
            cue[key] = seen if self.silent else either(here, seen, heard)
        if not self.sheet.presolved:
            self.sheet.cues.append(cue)

    def opens(self, room: str) -> str:
        """What the player in that room learns when the barrier opens."""
        if room == self.output.room:
            return self.say("barrier-opens", face=the(self.output.face))
        return self.heard("barrier-opens-afar", room, self.output.room)

    def done(self, solved: str, explain: str) -> None:
        """Enter the puzzle in the file, for scoring and audits."""
        if self.power:
            explain += f" Its first control is free only while {the(self.power.face)} is off."
        entry = {
            "family": self.puzzle.family.name,
            "solved": solved,
            "parts": self.parts,
            "clues": self.clues,
            "needs": [puzzle.id for puzzle in self.puzzle.needs],
            "links": self.links,
            "explain": explain,
        }
        self.sheet.puzzles[self.puzzle.id] = {key: value for key, value in entry.items() if value}
