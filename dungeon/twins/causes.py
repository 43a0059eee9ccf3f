"""What acts on what, as a graph without the map, and without numbers or positions."""

from collections.abc import Iterable, Iterator

from dungeon.compiler.world import World
from dungeon.language.resolving import words
from dungeon.language.syntax import Node, Word, leaves
from dungeon.twins.graph import Graph
from dungeon.twins.reading import is_flat, mechanisms


class Causes(Graph):
    """Only what takes part in a link enters, so decoys that do nothing do not."""

    def __init__(self, world: World) -> None:
        super().__init__()
        self.catalogue = world.catalogue
        self._depends(self.node("win"), self._mentioned(world.spec.win))
        self._depends(self.node("lose"), self._mentioned(world.spec.lose))
        for room in self.catalogue.rooms.values():
            for cause in self._mentioned(room.spec.dark):
                self._link(cause, "darkens", room.id)
            for passage in room.exits.values():
                needs = self._mentioned(passage.spec.if_)
                if needs:
                    gate = self.node(
                        "gate", (frozenset((room.id, passage.to.id)), passage.spec.if_)
                    )
                    self._depends(gate, needs)
        for thing in self.catalogue.things.values():
            light = thing.spec.light
            needs = [*thing.locks, thing.handle or "", (light and light.needs) or ""]
            for cause in filter(None, [*needs, *self._mentioned(thing.spec.visible)]):
                self._link(cause, "enables", thing.id)
        self._rules(world)
        for thing in self.catalogue.things.values():
            while thing.id in self.named and (holder := self.catalogue.holders.get(thing.home)):
                self._link(holder.id, "holds", thing.id)
                thing = holder

    def _rules(self, world: World) -> None:
        for rule, triggers in mechanisms(world):
            nouns = [t.action[1:] for t in triggers if t.action.verb not in ("go", "say")]
            actors = [name for pair in nouns for name in pair if name in self.catalogue.things]
            actors += [trigger.near for trigger in triggers if trigger.near]
            spoken = any(trigger.action.verb == "say" for trigger in triggers)
            read, changed = self._effects(rule.effects)
            needs = self._mentioned(rule.condition) + read
            for name in changed or actors:
                self._depends(self._entity(name), (n for n in needs if n != name))
            for name in changed:
                for actor in actors:
                    self._link(actor, "acts", name)
                if spoken:
                    self.link(self.node("speech", "a word"), "acts", self._entity(name))

    def _effects(self, lines: Iterable[str]) -> tuple[list[str], list[str]]:
        """What they read, and what they change."""
        read: list[Node | Word] = []
        changed: list[Node | Word] = []
        effects = (effect for line in lines for effect in self.catalogue.resolver.effects(line))
        for leaf in (leaf for effect in effects for leaf in leaves(effect)):
            if leaf.kind != "order":
                read.append(leaf)
            elif is_flat(leaf):
                changed.append(leaf)
            else:
                verb, *operands = leaf.parts
                changed.append(operands.pop(-1 if verb in ("add", "subtract") else 0))
                read += operands
        return list(self._names(read)), list(self._names(changed))

    def _mentioned(self, condition: str | None) -> list[str]:
        if not condition:
            return []
        return list(self._names(leaves(self.catalogue.resolver.condition(condition))))

    def _names(self, parts: Iterable[Node | Word]) -> Iterator[str]:
        """A kind stands for its things, and a table for the ids that it holds."""
        things = self.catalogue.things
        for word in (word for part in parts if _placeless(part) for word in words(part)):
            if word.is_id:
                yield word
            elif word.role == "table":
                ids = (str(entry) for entry in self.catalogue.tables[word].entries)
                yield from (name for name in ids if name in things or name in self.catalogue.rooms)
            elif word.role == "kind":
                yield from (name for name, thing in things.items() if word in thing.spec.kind)

    def _depends(self, node: int, causes: Iterable[str]) -> None:
        for cause in causes:
            self.link(self._entity(cause), "enables", node)

    def _link(self, cause: str, label: str, effect: str) -> None:
        self.link(self._entity(cause), label, self._entity(effect))

    def _entity(self, name: str) -> int:
        if thing := self.catalogue.things.get(name):
            traits = thing.spec.portable, thing.is_door, bool(thing.lit), thing.spec.seen
            return self.node(("thing", traits), name)
        return self.node("room" if name in self.catalogue.rooms else "number", name)


def _placeless(leaf: Node | Word) -> bool:
    """Where the player stands is a matter of the map."""
    if isinstance(leaf, Word):
        return True
    return leaf.kind not in ("inside", "outside") or leaf.parts[0] != "player"
