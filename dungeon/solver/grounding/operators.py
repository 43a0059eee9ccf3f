"""The engine's moves, indexed by what they change.

A standard verb on a movable thing, with no rule about it, is called plain. There are too many
plain moves to compile them all, and what they change is known, so they are compiled on request.
Every other move is listed at once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import ALWAYS, NEVER, Condition, Effect, Variable, all_of, assume, reads
from dungeon.compiler.place import Place
from dungeon.compiler.rulebook import ANYTHING, Trigger
from dungeon.compiler.verbs import changing_actions
from dungeon.compiler.world import World
from dungeon.solver.grounding.facts import Facts, FactSet, Formula, Literal, Mask

ANYWHERE = -1
CARRYING = ("take", "drop", "put")
SWITCHING = ("open", "close", "lock", "unlock", "light", "extinguish")

OperatorSet = int


@dataclass(eq=False, slots=True)
class Operator:
    """A move in one room, or in any room if it acts on a thing in hand."""

    bit: OperatorSet  # the set of this one alone
    room: int
    action: Action
    command: str
    guard: Condition
    formula: Formula  # of the guard
    effects: tuple[Effect, ...]
    tests: Mask  # what the guard reads
    sources: Mask  # what the effects read
    reads: Mask  # both
    writes: Mask
    makes: FactSet
    exits: list[int]  # the other rooms where it can leave the player
    certain: bool  # its effects are the same in every state
    walks: bool  # it moves the player and does nothing else

    def requires(self, literal: Literal) -> bool:
        formula = self.formula
        return formula.needs_all and any(not other & ~literal for other in formula.literals)


class Grounding:
    def __init__(self, world: World, ignored: Mask = 0) -> None:
        """Effects on the `ignored` variables are left out."""
        self.world, self.catalogue, self._ignored = world, world.catalogue, ignored
        self.facts = Facts(world.catalogue)
        self.in_room: list[OperatorSet] = [0] * (len(world.places) + 1)  # the last is ANYWHERE
        self.all: list[Operator] = []
        self.setting: dict[Mask, OperatorSet] = defaultdict(int)  # by variable
        self._compiled: dict[tuple[int, Action, int | None], list[Operator]] = {}
        self._rooms = {
            thing.spot: place.room.index
            for place in world.places
            for thing in place.room.fixed
            if thing.spot
        }
        lose = world.spec.lose
        self.wins = [place.condition(world.spec.win) for place in world.places]
        self.losses = [place.condition(lose) if lose else NEVER for place in world.places]
        self._rules: dict[Action, list[Trigger]] = {}
        self.ruled: dict[Thing, set[str]] = {
            thing: {a.verb for a in world.rulebook.patterns(thing.id) if self._rules_on(a)}
            for thing in self.catalogue.movable
        }
        roaming = [part for thing in self.catalogue.movable for part in thing.with_parts()]
        roaming = [thing for thing in roaming if not self._is_all_plain(thing)]
        self.listed = [
            operator
            for place in world.places
            for action in self._listed_actions(place, roaming)
            for operator in self._listed_operators(place, action)
        ]
        self._is_listed = set(self.listed)
        self.writers: dict[Mask, list[Operator]] = {}  # the listed ones, by variable
        for operator in self.listed:
            for mask in {effect.mask: None for effect in operator.effects}:
                self.writers.setdefault(mask, []).append(operator)
        self.ticks: dict[Mask, dict[Effect, None]] = defaultdict(dict)  # by variable
        for place in world.places if world.rulebook.every_turn else ():
            for rule in place.ticks:
                for effect in self._counted(rule.effects):
                    self.ticks[effect.mask][effect.only_if(rule.condition)] = None
        self.ticking: FactSet = 0  # what every-turn rules might make true
        for effects in self.ticks.values():
            for effect in effects:
                self.ticking |= self.facts.made_by(effect)

    def operators(self, some: OperatorSet) -> list[Operator]:
        """In the order in which they were compiled."""
        found = []
        while some:
            found.append(operator := self.all[some.bit_length() - 1])
            some ^= operator.bit
        return found[::-1]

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
                if action.verb not in verbs:
                    continue
                if self.is_plain(thing, action):
                    yield from self.compile(room, action, spot)
                elif self._is_taken_by_spot(action):
                    operators = self.compile(room, action, spot)
                    yield from (each for each in operators if each not in self._is_listed)

    def leaving(self, thing: Thing, spot: int) -> Iterator[Operator]:
        """The plain moves that leave a thing at that spot."""
        holder = self.catalogue.holders.get(spot)
        action = Action("put", thing.id, holder.id) if holder else Action("drop", thing.id)
        fits = holder.takes(thing) if holder else spot < self.catalogue.held
        if fits and thing.spec.portable and self.is_plain(thing, action):
            for room in self.rooms_of(spot):
                yield from self.compile(room, action)

    def plain_moves(self, thing: Thing) -> Iterator[Operator]:
        """All of them, which is slow."""
        for spot in range(thing.where.size if thing.where else 0):
            yield from self.leaving(thing, spot)
            yield from self.handling(thing, ("take", *SWITCHING), spot)

    def handled(self, variable: Variable) -> Thing | None:
        """The movable thing whose plain moves can set this variable."""
        thing = self.catalogue.things.get(variable.owner)
        if not thing or not thing.where:
            return None
        own = thing.where, thing.felt, thing.lit, thing.open, *thing.locks.values()
        return thing if variable in own else None

    def can_change(self, variable: Variable) -> bool:
        mask = variable.mask
        return mask in self.writers or mask in self.ticks or bool(self.handled(variable))

    def changing(self, variable: Variable) -> Iterator[Operator]:
        """Every move that sets a variable, listed or plain."""
        yield from self.writers.get(variable.mask, ())
        if thing := self.handled(variable):
            yield from (move for move in self.plain_moves(thing) if move.writes & variable.mask)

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
                if guard is not NEVER and (effects := self._counted(effects)):
                    known.append(self._operator(room, action, command, guard, effects))
        return known

    def _counted(self, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        if not self._ignored:
            return effects
        return tuple(effect for effect in effects if not effect.mask & self._ignored)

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

    def _is_taken_by_spot(self, action: Action) -> bool:
        """Taking that rules only add to. It stays plain from the spots where they add nothing."""
        thing = self.catalogue.things.get(action.first) if action.verb == "take" else None
        if not thing or not thing.where or not thing.spec.portable:
            return False
        return all(self.world.rules[trigger.rule].adds for trigger in self._rules_on(action))

    def _listed_operators(self, place: Place, action: Action) -> list[Operator]:
        room = place.room.index
        if not self._is_taken_by_spot(action):
            return self.compile(room, action)
        standard_effects = 2 if self.catalogue.things[action.first].felt else 1
        return [
            operator
            for spot in place.scope.spots
            for operator in self.compile(room, action, spot)
            if len(operator.effects) > standard_effects
        ]

    def _is_all_plain(self, thing: Thing) -> bool:
        """No rule changes what a standard verb does to it, or gives another verb an effect."""
        if not thing.where or self.ruled[thing] & {*CARRYING, *SWITCHING}:
            return False
        patterns = self.world.rulebook.patterns(thing.id)
        triggers = (trigger for action in patterns for trigger in self._rules_on(action))
        return not any(self.world.rules[trigger.rule].effects for trigger in triggers)

    def _listed_actions(self, place: Place, roaming: list[Thing]) -> Iterator[Action]:
        """Every action that might have an effect here and is not plain."""
        things, rules = self.catalogue.things, self.world.rules

        def may_be_here(name: str | None) -> bool:
            return not name or things[name].roams or things[name] in place.room.fixed

        def has_effects(action: Action, roams: bool = False) -> bool:
            for rule, pattern, near in self._rules_on(action):
                if not rules[rule].effects or not may_be_here(near):
                    continue
                # A rule on what can be carried anywhere often works in just one room.
                if not roams or ANYTHING in pattern or place.rule_case(rule).effects:
                    return True
            return False

        for action in place.actions(None):
            if action.verb == "go" or (may_be_here(action.second) and has_effects(action)):
                yield action
        for thing in (*place.room.fixed, *roaming):
            actions = place.actions(thing)
            if thing.where:
                actions = [action for action in actions if action.verb in self.ruled[thing]]
                actions = [action for action in actions if self._rules_on(action)]
            for action in actions:
                if may_be_here(action.second) and (
                    has_effects(action, thing.roams) or action in changing_actions(place, thing)
                ):
                    yield action

    def _operator(
        self, room: int, action: Action, command: str, guard: Condition, effects: tuple[Effect, ...]
    ) -> Operator:
        sources, writes, makes, exits, certain = 0, 0, 0, [], True
        for effect in effects:
            writes |= effect.mask
            makes |= self.facts.made_by(effect)
            if effect.mask == self.world.room_mask and effect.bits != room:
                exits.append(effect.bits)
            if effect.lookup or effect.condition is not ALWAYS:
                certain = False
                sources |= sources_of(effect)
        tests, formula = reads(guard), self.facts.formula(guard)
        walks = certain and len(effects) == len(exits) == 1
        bit = 1 << len(self.all)
        operator = Operator(
            bit=bit,
            room=room,
            action=action,
            command=command,
            guard=guard,
            formula=formula,
            effects=effects,
            tests=tests,
            sources=sources,
            reads=tests | sources,
            writes=writes,
            makes=makes,
            exits=exits,
            certain=certain,
            walks=walks,
        )
        self.all.append(operator)
        self.in_room[room] |= bit
        for effect in effects:
            self.setting[effect.mask] |= bit
        return operator


def sources_of(effect: Effect) -> Mask:
    """The variables that decide what an effect does."""
    return reads(effect.condition) | (effect.lookup.source.mask if effect.lookup else 0)


def _assuming(known: Condition, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    left = (Effect(assume(e.condition, known.mask, known.value), *e[1:]) for e in effects)
    return tuple(effect for effect in left if effect.condition is not NEVER)
