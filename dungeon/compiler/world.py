"""A compiled world: finite variables, ground actions, and the one pure function that plays them."""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar, cast

from dungeon.compiler import links
from dungeon.compiler.actions import WAIT, Action, Case, Remark
from dungeon.compiler.catalogue import Catalogue
from dungeon.compiler.logic import State, holds, run
from dungeon.compiler.place import Place
from dungeon.compiler.rulebook import Rulebook
from dungeon.compiler.spelling import spell
from dungeon.compiler.texts import render

T = TypeVar("T")

BUDGETS = {None: 500, 1: 200, 2: 400, 3: 700, 4: 1200, 5: 2000}

Event = tuple[Remark, State]  # and the state in which its text is to be read


class World:
    """Made by `load`, and never changed afterwards."""

    def __init__(
        self,
        catalogue: Catalogue,
        rulebook: Rulebook,
        verbs: Mapping[str, str],
        source: str,
        file: str,
        name: str | None,
    ) -> None:
        spec = self.spec = catalogue.spec
        self.catalogue, self.rulebook, self.rules = catalogue, rulebook, rulebook.rules
        self.verbs = verbs  # each way of saying a verb, to that verb
        self.source, self.file = source, file
        self.title, self.tier, self.law, self.level = spec.title, spec.tier, spec.law, spec.level
        self.name = name or re.sub(r"\W+", "-", spec.title.lower()).strip("-") or "world"
        self.budget = spec.budget or BUDGETS[spec.tier]
        self.start: State = catalogue.start
        self.room_mask = catalogue.player.mask
        self.places = [Place(catalogue, rulebook, room) for room in catalogue.rooms.values()]
        self._kept: dict[object, object] = {}  # see `per_world`

    def __repr__(self) -> str:
        return f"<World {self.name!r}: {len(self.places)} rooms>"

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.source.encode()).hexdigest()

    @cached_property
    def links(self) -> list[tuple[str, str]]:
        """Cause and effect, as ids of things and rooms: declared, and derived from the rules."""
        return links.causal_links(self.places)

    @cached_property
    def briefing(self) -> str:
        """Privileged: how the mechanisms work, but not the way through."""
        explained = [self.say(p.explain) for p in self.spec.puzzles.values() if p.explain]
        if self.law and explained:
            return "\n".join(explained)  # a law is the whole of it
        return "\n".join(dict.fromkeys(explained + links.in_words(self.links, self.catalogue)))

    def say(self, text: str | None, state: State | None = None) -> str:
        """A text of this world with its placeholders filled, at the start unless told otherwise."""
        state = self.start if state is None else state
        return render(self.place(state).text(text), state)

    def test(self, condition: str | None, state: State) -> bool:
        return holds(self.place(state).condition(condition), state)

    def place(self, state: State) -> Place:
        return self.places[state & self.room_mask]

    def outcome(self, state: State) -> str | None:
        endings = self.places[state & self.room_mask].endings
        if not holds(endings.over, state):
            return None
        return "won" if holds(endings.won, state) else "lost"

    def apply(self, state: State, action: Action) -> tuple[State, Case, list[Event]]:
        """Play one turn: the action, then the every-turn rules."""
        place = self.places[state & self.room_mask]
        case = place.case(action, state)
        after = run(case.effects, state)
        events = []
        for remark in case.remarks:
            events.append((remark, after))
        for rule in case.rules:
            if holds(rule.condition, state):
                events.append((place.remark(rule), after))
        return self.tick(after, events) if self.rulebook.every_turn else after, case, events

    def tick(self, state: State, events: list[Event] | None = None) -> State:
        """Run the every-turn rules in order, unless the action has already ended the game."""
        if not self.rulebook.every_turn or self.outcome(state):
            return state
        for n in range(len(self.rulebook.every_turn)):
            place = self.places[state & self.room_mask]
            rule = place.ticks[n]
            if holds(rule.condition, state):
                state = run(rule.effects, state)
                if events is not None:
                    events.append((place.remark(rule), state))
        return state

    def successors(self, state: State) -> Iterator[tuple[str, State]]:
        """Each command that changes the state, with the state after it: the solver's graph."""
        if self.outcome(state):
            return
        place = self.place(state)
        near = (part for thing in place.scope.nearby(state) for part in thing.with_parts())
        for thing in (None, *place.room.fixed, *near):
            for move in place.moves(thing):
                acts = holds(move.guard, state) and (acted := run(move.effects, state)) != state
                if acts and (after := self.tick(acted)) != state:
                    yield move.command, after
        if (after := self.tick(state)) != state:
            yield self.command(WAIT), after

    def command(self, action: Action) -> str:
        """The plainest text that means this action whenever it is possible."""
        return spell(action, self.catalogue, self.rulebook)


def per_world(make: Callable[[World], T]) -> Callable[[World], T]:
    """Like `functools.cache`, but each result lives only as long as its world."""

    def kept(world: World) -> T:
        if kept not in world._kept:
            world._kept[kept] = make(world)
        return cast(T, world._kept[kept])

    return kept
