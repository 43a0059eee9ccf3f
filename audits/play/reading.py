"""What the player has had the chance to learn, as a game goes on."""

from collections import Counter, defaultdict

from audits.hints.facts import facts
from audits.play.clues import clues, is_gauge
from audits.wording.reading import stems_of
from dungeon.compass import DIRECTIONS
from dungeon.compiler.actions import Stock
from dungeon.compiler.texts import render
from dungeon.compiler.world import World
from dungeon.engine.game import Turn
from dungeon.twins.origin import is_generated


class Reading:
    """Reading hints at a whole puzzle, but tells a choice only if the text bears on it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._clued = [puzzle for puzzle in world.spec.puzzles.values() if puzzle.clues]
        self._parts = {part for puzzle in self._clued for part in puzzle.parts}
        self._texts = Counter((t.text, t.read) for t in world.spec.things.values())
        self._entered: set[str] = set()
        self._inspected: set[str] = set()  # things examined, and tools tried
        self._by_marks: list[set[str]] = []
        self._ways: dict[str, set[str]] = defaultdict(set)  # by room: those that a text pointed to
        self.hinted: set[str] = set()  # what a riddle may have brought to mind
        self.explained: set[str] = set()  # things of which it has read what they are for
        self.told: set[str] = set()  # things and rooms about which it need not guess
        self._enter(world.place(world.start).room.id)

    def add(self, turn: Turn) -> None:
        room, action = self._world.place(turn.after).room.id, turn.action
        if room not in self._entered:
            self._enter(room)
        if not action or action.verb == "go" or turn.code == "unseen" or turn.rejected:
            return
        thing = self._world.spec.things.get(action.first)
        if thing and action.verb in ("examine", "read"):
            self._examine(action.first, room, turn.observation.text)
        else:
            for remark, state in turn.events:
                if not isinstance(remark.say, Stock):
                    self._overhear(render(remark.say, state), room)
                    if thing and thing.portable:
                        self._inspected.add(action.first)
        for alike in self._by_marks:
            if alike & self._inspected:
                self.told |= alike

    def points_to(self, room: str, way: str) -> bool:
        """Whether anything could have told it to take this way."""
        return room in self.told or way in self._ways[room] or way in self._ways[""]

    def _enter(self, room: str) -> None:
        self._entered.add(room)
        self._consult_clues(room)

    def _examine(self, name: str, room: str, text: str) -> None:
        world, thing = self._world, self._world.spec.things[name]
        self._inspected.add(name)
        self.hinted.add(name)
        self._consult_clues(name)
        if any(name in p.clues and not world.spec.things.keys() & p.parts for p in self._clued):
            self.told.add(room)  # a clue to a puzzle of rooms, perhaps in a riddle
        if is_generated(world.spec.generator):
            return  # its scenery tells nothing, and its gauges' directions are no route
        if not thing.diagram:
            ways = _directions(text)
            self._ways["" if len(ways) > 1 else room] |= ways  # several make a route
        if name not in self._parts and self._texts[thing.text, thing.read] == 1:
            self.told.add(name)
        self.told |= self._named(text) - self._parts - {name}

    def _overhear(self, text: str, room: str) -> None:
        """An answer may tell of a sound from the south, or read out a gauge that it understands."""
        self._ways[room] |= _directions(text)
        for name in self._named(text) & self.explained:
            if is_gauge(self._world, name):
                self._consult_clues(name)

    def _named(self, text: str) -> set[str]:
        said, entities = f" {' '.join(stems_of(text))} ", facts(self._world).entities.values()
        return {one.id for one in entities if f" {' '.join(stems_of(one.name))} " in said}

    def _consult_clues(self, name: str) -> None:
        things = self._world.spec.things.keys()
        for puzzle in self._clued:
            if name in (things & puzzle.clues or puzzle.clues) or name in things & puzzle.parts:
                self.hinted.update(puzzle.parts)
        for clue in clues(self._world).get(name, ()):
            self.explained |= clue.parts
            self.told |= clue.tells
            self._by_marks += clue.by_marks


def _directions(text: str) -> set[str]:
    return set(stems_of(text)).intersection(DIRECTIONS) - {"in", "out", "up", "down"}
