"""The engine's moves, indexed by what they change.

A standard verb on a movable thing, with no rule about it, is called plain. There are too many
plain moves to compile them all, and what they change is known, so they are compiled on request.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import ALWAYS, NEVER, Condition, Effect, all_of, assume, reads
from dungeon.compiler.place import Place
from dungeon.compiler.rulebook import Trigger
from dungeon.compiler.verbs import changing_actions
from dungeon.compiler.world import World
from dungeon.solver.pruning.facts import Facts, Formula

ANYWHERE = -1
CARRYING = ("take", "drop", "put")
SWITCHING = ("open", "close", "lock", "unlock", "light", "extinguish")


@dataclass(eq=False, slots=True)
class Operator:
    """A move in one room, or in any room if it acts on a thing in hand."""

    bit: int
    room: int
    action: Action
    command: str
    guard: Condition
    formula: Formula  # of the guard
    effects: tuple[Effect, ...]
    reads: int  # bits of the state
    writes: int
    makes: int  # facts
    exits: list[int]  # the other rooms where it can leave the player
    certain: bool  # its effects are the same in every state
    walks: bool  # it moves the player and does nothing else

    def requires(self, literal: int) -> bool:
        formula = self.formula
        return formula.needs_all and any(not other & ~literal for other in formula.literals)


class Grounding:
    def __init__(self, world: World) -> None:
        self.world, self.catalogue = world, world.catalogue
        self.facts = Facts(world.catalogue)
        self.by_room: dict[int, list[Operator]] = defaultdict(list)
        self.by_variable: dict[int, list[Operator]] = defaultdict(list)  # by its mask
        self._count = 0
        self._compiled: dict[tuple[int, Action, int | None], list[Operator]] = {}
        self._rooms = {
            thing.spot: place.room.index
            for place in world.places
            for thing in place.room.fixed
            if thing.spot
        }
        self._rules: dict[Action, list[Trigger]] = {}
        self.ruled: dict[Thing, set[str]] = {
            thing: {a.verb for a in world.rulebook.patterns(thing.id) if self._rules_on(a)}
            for thing in self.catalogue.movable
        }
        self.listed = [
            operator
            for place in world.places
            for action in self._listed_actions(place)
            for operator in self.compile(place.room.index, action)
        ]
        self.writers = {mask: list(found) for mask, found in self.by_variable.items()}
        self.ticks: dict[int, dict[Effect, None]] = defaultdict(dict)  # by the variable's mask
        for place in world.places if world.rulebook.every_turn else ():
            for rule in place.ticks:
                for effect in rule.effects:
                    self.ticks[effect.mask][effect.only_if(rule.condition)] = None
        self.wins = [place.condition(world.spec.win) for place in world.places]
        self.losses = [place.condition(world.spec.lose or "false") for place in world.places]

    def rooms_of(self, spot: int) -> Iterable[int]:
        """Where the player can stand to reach a spot."""
        if spot <= self.catalogue.held:
            return [ANYWHERE if spot == self.catalogue.held else spot]
        if spot in self._rooms:
            return [self._rooms[spot]]
        holder = self.catalogue.holders.get(spot)
        return range(self.catalogue.held) if holder and holder.roams else ()

    def handling(self, thing: Thing, verbs: Iterable[str], spot: int) -> Iterator[Operator]:
        """The plain moves with these verbs while the thing is at that spot."""
        holder = self.catalogue.holders.get(spot)
        if holder and not thing.may_be_in(holder):
            return
        for room in self.rooms_of(spot):
            for action in changing_actions(self.world.places[room], thing):
                if action.verb in verbs and self.is_plain(thing, action):
                    yield from self.compile(room, action, spot)

    def leaving(self, thing: Thing, spot: int) -> Iterator[Operator]:
        """The plain moves that leave a thing at that spot."""
        holder = self.catalogue.holders.get(spot)
        action = Action("put", thing.id, holder.id) if holder else Action("drop", thing.id)
        fits = holder.takes(thing) if holder else spot < self.catalogue.held
        if fits and thing.spec.portable and self.is_plain(thing, action):
            for room in self.rooms_of(spot):
                yield from self.compile(room, action)

    def is_plain(self, thing: Thing, action: Action) -> bool:
        return action.verb not in self.ruled[thing] or not self._rules_on(action)

    def compile(self, room: int, action: Action, spot: int | None = None) -> list[Operator]:
        """An action's moves; with a spot, only as they go while its first noun is there."""
        if (known := self._compiled.get((room, action, spot))) is None:
            known = self._compiled[room, action, spot] = []
            for guard, effects, command, *_ in self.world.places[room].moves_of(action):
                if spot is not None:
                    there = self.catalogue.things[action.first].at(spot)
                    guard, effects = all_of(there, guard), _assuming(there, effects)
                if guard is not NEVER:
                    known.append(self._operator(room, action, command, guard, effects))
        return known

    def _rules_on(self, action: Action) -> list[Trigger]:
        """Without those that only add a remark."""
        if (found := self._rules.get(action)) is None:
            rules = self.world.rules
            found = self._rules[action] = [
                trigger
                for trigger in self.world.rulebook.triggers(action)
                if rules[trigger.rule].effects or not rules[trigger.rule].adds
            ]
        return found

    def _listed_actions(self, place: Place) -> Iterator[Action]:
        """Every action that might have an effect here and is not plain."""
        things = self.catalogue.things

        def may_be_here(name: str | None) -> bool:
            return not name or things[name].roams or things[name] in place.room.fixed

        for thing in (None, *place.things()):
            if thing and thing.where and not self.ruled[thing]:
                continue
            standard = set(changing_actions(place, thing)) if thing else ()
            for action in place.actions(thing):
                if thing and thing.where and self.is_plain(thing, action):
                    continue
                if may_be_here(action.second) and (
                    action.verb == "go"
                    or action in standard
                    or any(
                        self.world.rules[trigger.rule].effects and may_be_here(trigger.near)
                        for trigger in self._rules_on(action)
                    )
                ):
                    yield action

    def _operator(
        self, room: int, action: Action, command: str, guard: Condition, effects: tuple[Effect, ...]
    ) -> Operator:
        read, writes, makes, exits, certain = reads(guard), 0, 0, [], True
        for effect in effects:
            writes |= effect.mask
            makes |= self.facts.made_by(effect)
            if effect.mask == self.world.room_mask and effect.bits != room:
                exits.append(effect.bits)
            if effect.lookup or effect.condition is not ALWAYS:
                certain = False
                read |= reads(effect.condition) | (
                    effect.lookup.source.mask if effect.lookup else 0
                )
        walks = certain and len(effects) == len(exits) == 1
        move = action, command, guard, self.facts.formula(guard), effects
        operator = Operator(
            1 << self._count, room, *move, read, writes, makes, exits, certain, walks
        )
        self._count += 1
        self.by_room[room].append(operator)
        for mask in dict.fromkeys(effect.mask for effect in effects):
            self.by_variable[mask].append(operator)
        return operator


def _assuming(known: Condition, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    left = (Effect(assume(e.condition, known.mask, known.value), *e[1:]) for e in effects)
    return tuple(effect for effect in left if effect.condition is not NEVER)
