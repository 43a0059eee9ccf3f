"""The blind choices in a game: those that matter, made when nothing read could have told them.

Each is counted once, when it is first made, and only while it is open. So looking, waiting, refused
commands, dropping and retaking, walking known ways, working a control back and forth and toying
with a solved puzzle add no choice and excuse none.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from audits.hints.facts import facts
from audits.play.reading import Reading
from audits.play.ways import glances, ways_out
from dungeon.compass import OPPOSITE
from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.engine.game import Turn
from dungeon.engine.sight import visible_things
from dungeon.solver.distances import Distances

WAYS = "unexplored ways"
_TOOLS = "tools tried in the right place"
_LOOKS = frozenset({"examine", "read", "look", "listen", "smell", "go", "say"})
_NOTCHES = 4  # of a crank
_HOPELESS = 20  # more wrong choices than right ones; searching further would only cost time


class Choice(NamedTuple):
    kind: str
    chance: float  # of being right by luck
    right: bool


def blind_choices(world: World, turns: Sequence[Turn]) -> list[Choice]:
    watcher, choices, lead = _Watcher(world), [], 0
    glanced = glances(world, turns)
    for n, turn in enumerate(turns):
        made = watcher.cranks_left() if n in glanced else watcher.add(turn)
        for choice in filter(_is_open, made):
            choices.append(choice)
            lead += 1 if choice.right else -1
        if lead < -_HOPELESS:
            return choices
    return [*choices, *filter(_is_open, watcher.things_used())]


def _is_open(choice: Choice) -> bool:
    return 0 < choice.chance < 1


class _Watcher:
    def __init__(self, world: World) -> None:
        self._world, self._reading, self._distances = world, Reading(world), Distances(world)
        self._first_open: dict[str, set[str]] = {}  # by room: the ways that were open on arrival
        self._walked: set[tuple[str, str]] = set()  # rooms and directions, either way round
        self._tried: set[Action] = set()
        self._seen: dict[str, Thing] = {}
        self._used: set[str] = set()
        self._taken: set[str] = set()  # here, and perhaps only to be put down again
        self._settled: set[str] = set()  # things whose use was told, or counted as another choice
        self._solved: set[str] = set()  # the parts of puzzles that have been solved
        self._spent: set[str] = set()  # those of them that the plan never handles
        self._cranking: dict[Action, list[Turn]] = defaultdict(list)  # since the player came in
        self._working = {step.action.verb for step in facts(world).steps}  # verbs with effects

    def add(self, turn: Turn) -> Iterator[Choice]:
        in_view = visible_things(self._world.place(turn.before), turn.before)
        self._seen |= {thing.id: thing for thing in in_view if thing.id not in self._spent}
        action, room = turn.action, self._world.place(turn.before).room.id
        if room not in self._first_open:
            self._first_open[room] = set(ways_out(self._world, turn.before))
        if action and action.verb == "go":
            yield from self._leave(turn, action.first)
        elif action and action.first and action.verb not in _LOOKS and self._counts(turn, action):
            yield from self._handle(turn, action, in_view)
        self._reading.add(turn)
        for puzzle in self._world.spec.puzzles.values():
            if self._world.test(puzzle.solved, turn.after):
                self._solved.update(puzzle.parts)
        self._spent = self._solved - facts(self._world).needed

    def cranks_left(self) -> Iterator[Choice]:
        for turning, turns in self._cranking.items():
            notches = len(turns) % _NOTCHES  # full circles count for nothing
            if notches and turning.first not in self._reading.told:
                yield self._crank_stopped(turning, turns[0].before, notches)
        self._cranking.clear()

    def things_used(self) -> Iterator[Choice]:
        """Did it use just the things that matter? Luck may as well always use, or always leave."""
        ruled, needed = self._world.rulebook.patterns, facts(self._world).needed
        asked = [
            name
            for name, thing in self._seen.items()
            if (thing.spec.portable or ruled(name)) and name not in self._settled
            if name in self._used or name not in self._reading.told
        ]
        share = len(needed.intersection(asked)) / max(len(asked), 1)
        for name in asked:
            right = (name in self._used) == (name in needed)
            yield Choice("things used or left alone", max(share, 1 - share), right)

    def _counts(self, turn: Turn, action: Action) -> bool:
        """It changed something, or might have, and its puzzle is still to be solved."""
        world = self._world
        if turn.rejected or turn.code == "unseen" or action.first in self._spent:
            return False
        is_a_try = action.verb in self._working and bool(world.rulebook.triggers(action))
        return is_a_try or turn.after != world.tick(turn.before)

    def _leave(self, turn: Turn, way: str) -> Iterator[Choice]:
        world = self._world
        room, there = world.place(turn.before).room, world.place(turn.after).room
        if there is room:
            return
        yield from self._fork(turn.before, way)
        self._walked |= {(room.id, way), (there.id, OPPOSITE[way])}
        self._used |= self._taken
        self._taken.clear()
        yield from self.cranks_left()

    def _fork(self, state: State, taken: str) -> Iterator[Choice]:
        room, beyond = self._world.place(state).room, ways_out(self._world, state)
        # A way that has just been opened invites anyone, so it is no blind choice.
        ways = beyond.keys() & self._first_open[room.id]
        new = {way for way in ways if (room.id, way) not in self._walked}
        if taken in new and len(new) > 1 and not self._reading.points_to(room.id, taken):
            good = {way for way in sorted(new) if self._advances(state, beyond[way])}
            yield Choice(WAYS, len(good) / len(new), taken in good)

    def _handle(self, turn: Turn, action: Action, in_view: list[Thing]) -> Iterator[Choice]:
        names = {name for name in action[1:] if name}
        blind = self._reading.told.isdisjoint(names)
        if not blind:
            self._settled |= names - self._used
        if action.verb == "take":
            self._taken |= names
        elif action.verb == "drop":
            self._taken -= names
        else:
            self._used |= names
        if blind and turn.code == "turned":
            self._cranking[action].append(turn)
        if blind and action not in self._tried and action.verb not in ("take", "put", "drop"):
            yield from self._experiment(turn.before, action, in_view)
        self._tried.add(action)

    def _experiment(self, state: State, action: Action, in_view: list[Thing]) -> Iterator[Choice]:
        """A first try of a ruled action, among the like actions on other things in view."""
        world = self._world
        is_unexplained = action.first not in self._reading.explained | self._solved
        if action.verb == "extinguish" and is_unexplained:
            yield Choice(_TOOLS, 1 / 2, self._advances(state, world.apply(state, action)[0]))
            return
        if not world.rulebook.triggers(action):
            return
        rivals = [action._replace(first=thing.id) for thing in in_view]
        rivals = [r for r in rivals if r not in self._tried and world.rulebook.triggers(r)]
        rivals = [r for r in rivals if r.first not in self._reading.told]
        good = [rival for rival in rivals if self._advances(state, world.apply(state, rival)[0])]
        if len(rivals) > 1:
            self._settled.update(rival.first for rival in rivals)
            yield Choice("controls picked", len(good) / len(rivals), action in good)
        elif world.spec.things[action.first].portable and is_unexplained:
            yield Choice(_TOOLS, 1 / 2, action in good)

    def _crank_stopped(self, turning: Action, state: State, notches: int) -> Choice:
        """Did it leave a crank at a place where a shortest win does, of the three that are new?"""
        world, good = self._world, []
        for stop in range(1, _NOTCHES):
            before, state = state, world.apply(state, turning)[0]
            if not self._advances(before, state):
                break
            once_more = world.apply(state, turning)[0]
            leads_on = any(self._advances(state, to) for to in ways_out(world, state).values())
            if leads_on or not self._advances(state, once_more):
                good.append(stop)
        return Choice("cranks stopped", len(good) / (_NOTCHES - 1), notches in good)

    def _advances(self, before: State, after: State) -> bool:
        if before == after:
            return False
        was, now = (self._distances.distance(state).turns for state in (before, after))
        return was is not None and now is not None and now < was
