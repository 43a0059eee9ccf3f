"""How likely it is that a win was this direct by luck.

Only blind choices count: those made before the player read anything that bears on them. Each has a
chance p of coming out right for a player who does not know. The statistic is the likelihood of
the choices for a player who mostly knows, over their likelihood for one who does not. Luck makes
that ratio as large as R at most once in R games (Markov's inequality), so the chance is 1 / R.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import exp, log
from typing import NamedTuple

from audits.hints.facts import facts
from audits.play.codes import first_tellings
from audits.play.reading import Reading
from dungeon.compass import OPPOSITE
from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import State
from dungeon.compiler.world import World
from dungeon.engine.game import Game, Turn
from dungeon.engine.sight import visible_things
from dungeon.solver.distances import Distances

_KNOWING = (0.8, 1.0)  # how often the knowing player acts on what it knows
_ROUNDABOUT = 1.5  # a win with more effective turns than this times the optimum is not direct
_LOOKS = frozenset({"examine", "read", "look", "listen", "smell", "go", "say"})


class Choice(NamedTuple):
    kind: str
    chance: float  # of being right by luck
    right: bool


class Luck(NamedTuple):
    chance: float
    choices: list[Choice]

    @property
    def working(self) -> str:
        told = []
        for kind in dict.fromkeys(choice.kind for choice in self.choices):
            own = [choice for choice in self.choices if choice.kind == kind]
            odds = exp(min(-sum(log(choice.chance) for choice in own if choice.right), 700))
            told.append(f"{sum(c.right for c in own)} of {len(own)} {kind} (1 in {odds:,.0f})")
        return "; ".join(told)


def luck(world: World, turns: Sequence[Turn]) -> Luck:
    plan = facts(world).plan
    if not plan or sum(turn.before != turn.after for turn in turns) > _ROUNDABOUT * len(plan):
        return Luck(1.0, [])
    game = Game(world)
    for command in plan:
        game.step(command)
    watcher = _Watcher(world, game.history)
    choices = [choice for turn in turns for choice in watcher.add(turn)]
    choices += watcher.things_used()
    choices += watcher.settings(turns)
    choices += (Choice("codes", guess.chance, True) for guess in first_tellings(world, turns))
    choices = [choice for choice in choices if 0 < choice.chance < 1]
    return Luck(chance_of(choices), choices)


def chance_of(choices: Sequence[Choice]) -> float:
    ratios = []
    for knows in _KNOWING:
        factors = [knows / c.chance + 1 - knows if c.right else 1 - knows for c in choices]
        ratios.append(exp(min(sum(map(log, factors)), 700)) if all(factors) else 0.0)
    return 1 / max(sum(ratios) / len(ratios), 1.0)


class _Watcher:
    def __init__(self, world: World, best: Sequence[Turn]) -> None:
        self._world, self._reading, self._distances = world, Reading(world), Distances(world)
        self._needed = {name for turn in best for name in _handled(turn)}
        self._first_open: dict[str, set[str]] = {}  # by room: the ways that were open on arrival
        self._seen: dict[str, Thing] = {}
        self._used: set[str] = set()
        self._guided: set[str] = set()  # things of which it had read before it first used them
        self._compared: set[str] = set()
        self._tried: set[Action] = set()
        self._walked: set[tuple[str, str]] = set()  # rooms and directions, either way round
        self._blind: list[bool] = []  # for each turn

    def add(self, turn: Turn) -> Iterator[Choice]:
        in_view = visible_things(self._world.place(turn.before), turn.before)
        self._seen |= {thing.id: thing for thing in in_view}
        names = _handled(turn)
        blind = not any(map(self._reading.knows_of, names))
        yield from self._fork(turn)
        self._blind.append(blind)
        if turn.action and names and blind and turn.action not in self._tried:
            yield from self._experiment(turn, turn.action, in_view)
        if turn.action:
            self._tried.add(turn.action)
        self._guided.update(n for n in names if n not in self._used and not blind)
        self._used.update(names)
        self._reading.add(turn)

    def things_used(self) -> Iterator[Choice]:
        """Did it use just the things that matter? Luck may as well always use, or always leave."""
        ruled = self._world.rulebook.patterns
        asked = [
            name
            for name, thing in self._seen.items()
            if (thing.spec.portable or ruled(name)) and name not in self._compared | self._guided
            if name in self._used or not self._reading.knows_of(name)
        ]
        share = len(self._needed.intersection(asked)) / max(len(asked), 1)
        for name in asked:
            right = (name in self._used) == (name in self._needed)
            yield Choice("things used or left alone", max(share, 1 - share), right)

    def settings(self, turns: Sequence[Turn]) -> Iterator[Choice]:
        """Did it stop turning each crank at just the right place, of the three that are new?"""
        blind = [b for b, turn in zip(self._blind, turns, strict=True) if turn.before != turn.after]
        turns = [turn for turn in turns if turn.before != turn.after]
        for _, same in groupby(range(len(turns)), key=lambda n: turns[n].action):
            first, *more = same
            if turns[first].code == "turned" and blind[first]:
                bout = turns[first : first + len(more) + 2]  # with the turn after it
                right = all(self._advances(turn.before, turn.after) for turn in bout)
                yield Choice("cranks stopped", 1 / 3, right)

    def _fork(self, turn: Turn) -> Iterator[Choice]:
        world, room = self._world, self._world.place(turn.before).room
        beyond = {way: world.apply(turn.before, Action("go", way))[0] for way in room.exits}
        ways = {way for way, after in beyond.items() if world.place(after).room is not room}
        # A way that has just been opened invites anyone, so it is no blind choice.
        ways &= self._first_open.setdefault(room.id, ways)
        new = {way for way in ways if (room.id, way) not in self._walked}
        taken = turn.action.first if turn.action and turn.action.verb == "go" else None
        if taken and (there := world.place(turn.after).room) is not room:
            self._walked |= {(room.id, taken), (there.id, OPPOSITE[taken])}
        if taken in new and len(new) > 1 and not self._reading.knows_of(room.id):
            good = {way for way in sorted(new) if self._advances(turn.before, beyond[way])}
            yield Choice("unexplored ways", len(good) / len(new), taken in good)

    def _experiment(self, turn: Turn, action: Action, in_view: list[Thing]) -> Iterator[Choice]:
        """A first try of a ruled action, among the like actions on other things in view."""
        world = self._world
        if not world.rulebook.triggers(action) or action.verb in ("take", "put", "drop"):
            return
        rivals = [action._replace(first=thing.id) for thing in in_view]
        rivals = [r for r in rivals if r not in self._tried and world.rulebook.triggers(r)]
        good = [r for r in rivals if self._advances(turn.before, world.apply(turn.before, r)[0])]
        if len(rivals) > 1:
            self._compared.update(rival.first for rival in rivals)
            yield Choice("controls picked", len(good) / len(rivals), action in good)
        elif world.catalogue.things[action.first].spec.portable:
            yield Choice("tools tried in the right place", 1 / 2, action in good)

    def _advances(self, before: State, after: State) -> bool:
        if before == after:
            return False
        was, now = (self._distances.distance(state).turns for state in (before, after))
        return was is not None and now == was - 1


def _handled(turn: Turn) -> list[str]:
    action = turn.action
    return [] if not action or action.verb in _LOOKS else [name for name in action[1:] if name]
