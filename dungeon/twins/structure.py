"""A world's logic and map as a graph in which no name, text or direction appears."""

from dungeon.compass import SPELLINGS
from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Passage, Room, Thing
from dungeon.compiler.logic import holds
from dungeon.compiler.rulebook import ANYTHING, Trigger
from dungeon.compiler.scope import faces
from dungeon.compiler.world import World
from dungeon.language.resolving import words
from dungeon.language.syntax import Node, Word
from dungeon.twins.graph import Graph
from dungeon.twins.reading import is_flat, mechanisms, verb_kind
from dungeon.twins.values import Values


class Structure(Graph):
    """Things enter when something refers to them, so plain scenery never does."""

    def __init__(self, world: World) -> None:
        super().__init__()
        self.world, self.catalogue, spec = world, world.catalogue, world.spec
        self.values = Values(self, world.catalogue, self.entity)
        self.root = self.node(("world", spec.carry))
        for room in self.catalogue.rooms.values():
            self.node(("room", room.may_be_dark, bool(room.turn)), room.id)
        self.link(self.root, "start", self.entity(spec.start))
        for room in self.catalogue.rooms.values():
            self._room(room)
        for thing in self.catalogue.things.values():
            if thing.where or thing.open or thing.lit or thing.state:
                self.entity(thing.id)
        self._condition(self.root, "win", spec.win)
        self._condition(self.root, "lose", spec.lose)
        self._rules()

    def entity(self, name: str) -> int:
        if name in self.named:
            return self.named[name]
        if thing := self.catalogue.things.get(name):
            return self._thing(thing)
        number, counter = self.catalogue.numbers[name], self.world.spec.counters.get(name)
        wraps = bool(counter and counter.wraps)
        return self.node(("number", number.size, number.get(self.world.start), wraps), name)

    def _room(self, room: Room) -> None:
        here = self.entity(room.id)
        if room.may_be_dark:
            self._condition(here, "dark", room.spec.dark)
        for passage in room.exits.values():
            way = self._passage(room, passage)
            self.link(here, "exit", way)
            self.link(way, "to", self.entity(passage.to.id))
            self._refer(way, "door", passage.spec.door)
            self._condition(way, "if", passage.spec.if_)
            ends = ("near", room, passage.direction), ("far", passage.to, passage.back)
            for label, end, side in ends:
                for n, position in enumerate(self._positions(end.id)):
                    if end.turn and holds(faces(end, side), n << end.turn.offset):
                        self.link(way, label, position)

    def _passage(self, room: Room, passage: Passage) -> int:
        return self.node("passage", (room.id, passage.direction))

    def _thing(self, thing: Thing) -> int:
        spec, light, catalogue = thing.spec, thing.spec.light, self.catalogue
        traits = (
            spec.portable,
            spec.hidden or bool(spec.hidden_by),
            spec.seen,
            bool(thing.open) and (bool(spec.open), spec.sealed),
            light and (light.lit, light.fuel, light.steady),
            thing.shows_contents and (spec.surface, spec.accepts is None),
            thing.home == catalogue.held,
        )
        node = self.node(("thing", traits), thing.id)
        if holder := catalogue.holders.get(thing.home):
            self._refer(node, "in", holder.id)
        elif thing.home < catalogue.held:
            self._refer(node, "in", self.world.places[thing.home].room.id)
        for label, names in ("key", spec.locked_by), ("accepts", spec.accepts or ()):
            for name in names:
                self._refer(node, label, name)
        for n, name in enumerate(spec.patrol.route if spec.patrol else ()):
            self._refer(node, ("route", n), name)
        self._refer(node, "flame", light.needs if light else None)
        self._condition(node, "visible", spec.visible)
        self._positions(thing.id)
        return node

    def _positions(self, name: str) -> list[int]:
        """A node for each rotation of a room or state of a thing: unnumbered, so a mirror image
        or a lever that starts the other way up is the same."""
        room, thing = self.catalogue.rooms.get(name), self.catalogue.things.get(name)
        variable = room.turn if room else thing.state if thing else None
        if not variable:
            return []
        first = variable.get(self.world.start)
        positions = [self.node(("position", n == first), (name, n)) for n in range(variable.size)]
        for position in positions:
            self.link(self.entity(name), "position", position)
        for position, state in zip(positions, thing.spec.states if thing else (), strict=False):
            if self.values.is_in_a_table(state):
                self.link(position, "called", self.values.of(state))
        return positions

    def _rules(self) -> None:
        last: dict[Action | None, int] = {}
        for rule, triggers in mechanisms(self.world):
            node = self.node(("rule", rule.adds))
            self._refer(node, "it", rule.it)
            self._condition(node, "if", rule.condition)
            for line in rule.effects:
                for effect in self.catalogue.resolver.effects(line):
                    self.link(node, "do", self._expression(effect))
            for trigger in triggers:
                self.link(node, "when", self._trigger(trigger))
            actions: list[Action | None] = [trigger.action for trigger in triggers]
            for action in actions or [None]:
                if action in last:
                    self.link(last[action], "before", node)
                last[action] = node

    def _trigger(self, trigger: Trigger) -> int:
        action = trigger.action
        kind, nouns = verb_kind(action), action[1:]
        label = kind, [noun == ANYTHING for noun in nouns]
        node = self.node(label, (kind, *nouns, trigger.near))
        self._refer(node, "near", trigger.near)
        for room in self.catalogue.rooms.values() if kind == "go" else ():
            if passage := room.exits.get(action.first):
                self.link(node, "way", self._passage(room, passage))
        for n, noun in enumerate(nouns if kind not in ("go", "say") else ()):
            self._refer(node, n, None if noun == ANYTHING else noun)
        return node

    def _refer(self, node: int, label: object, name: str | None) -> None:
        if name:
            self.link(node, label, self.entity(name))

    def _condition(self, node: int, label: str, source: str | None) -> None:
        if source is not None:
            self.link(node, label, self._expression(self.catalogue.resolver.condition(source)))

    def _expression(self, tree: Node | Word) -> int:
        if isinstance(tree, Word):
            return self._flat("word", [tree])
        if tree.is_leaf and is_flat(tree):
            return self._flat(tree.kind, list(words(tree)))
        node = self.node(tree.kind)
        for n, part in enumerate(tree.parts):
            is_else = tree.kind == "when" and n == 2
            self.link(node, n if tree.is_leaf or is_else else "part", self._expression(part))
        return node

    def _flat(self, kind: str, said: list[Word]) -> int:
        """Directions and positions become what they point at, and every name a link."""
        match kind, *said:
            case "opens", name, side:
                node, room = self.node(kind), self.catalogue.rooms[name]
                if passage := room.exits.get(SPELLINGS[side]):
                    self.link(node, "way", self._passage(room, passage))
                return node
            case "order", "rotate", name if self._positions(name):
                return self._steps(name, 1)
            case "order", "rotate", name, _, by if self._positions(name) and _is_numeral(by):
                return self._steps(name, int(by))
            case "order", "toggle" | "advance", name if self._positions(name):
                return self._steps(name, 1)
            case ("is_" | "is_not", name, state) | ("order", "set", name, "to", state) if (
                thing := self.catalogue.things.get(name)
            ) and state in thing.spec.states:
                node = self.node((kind, "position"))
                self.link(node, "at", self._positions(name)[thing.spec.states.index(state)])
                return node
        names = [word.is_id or self.values.is_named(word) for word in said]
        node = self.node(
            (kind, [None if is_name else str(w) for w, is_name in zip(said, names, strict=True)])
        )
        for n, word in enumerate(said):
            if names[n]:
                self.link(node, n, self.entity(word) if word.is_id else self.values.named(word))
        return node

    def _steps(self, name: str, amount: int) -> int:
        node, positions = self.node("advance"), self._positions(name)
        for n, position in enumerate(positions):
            step = self.node("step")
            self.link(node, "step", step)
            self.link(step, "from", position)
            self.link(step, "to", positions[(n + amount) % len(positions)])
        return node


def _is_numeral(word: str) -> bool:
    return word.removeprefix("-").isdecimal()
