"""The edges that the search follows: walk somewhere, then do one relevant thing."""

from typing import NamedTuple

from dungeon.compiler.actions import WAIT
from dungeon.compiler.logic import ALWAYS, NEVER, State, assume, holds, reads, run
from dungeon.solver.grounding.facts import FactSet
from dungeon.solver.grounding.operators import ANYWHERE, Operator, OperatorSet
from dungeon.solver.pruning.relevance import Focus, Relevance

Trail = tuple[str, "Trail"] | None  # commands, last first


class Step(NamedTuple):
    turns: int
    after: State
    makes: FactSet
    trail: Trail


class Choices(NamedTuple):
    """The kept moves of one room."""

    walks: list[Operator]
    acts: list[Operator]


class Successors:
    def __init__(self, relevance: Relevance) -> None:
        self.relevance, self.world = relevance, relevance.world
        wins, losses = relevance.grounding.wins, relevance.grounding.losses
        self._deadly = len(set(losses)) > 1
        self._endings = {  # the rooms where walking in can end the game
            room
            for room, win in enumerate(wins if self._deadly or len(set(wins)) > 1 else ())
            if win is not NEVER or losses[room] is not NEVER
        }
        self._ending_reads = 0
        for condition in {*wins, *losses}:
            self._ending_reads |= reads(condition)
        self._choices: list[dict[OperatorSet, Choices]] = [{} for _ in wins]  # by room
        self._each_turn: dict[tuple[Focus, int], list[Operator]] = {}
        self._harmless: dict[tuple[Focus, Operator, int], bool] = {}

    def from_state(self, state: State, focus: Focus, owed: FactSet) -> list[Step]:
        """Some shortest win starts with one of these. `owed` are the state's landmarks."""
        return self._single(state, focus) if focus.timed else self._walks(state, focus, owed)

    def _single(self, state: State, focus: Focus) -> list[Step]:
        world, room = self.world, state & self.world.room_mask
        if (operators := self._each_turn.get((focus, room))) is None:
            kept = self.relevance.operators
            operators = self._each_turn[focus, room] = kept(focus, room) + kept(focus, ANYWHERE)
        steps = [Step(1, world.tick(state) & focus.mask, 0, (world.command(WAIT), None))]
        for operator in operators:
            if holds(operator.guard, state):
                after = world.tick(run(operator.effects, state)) & focus.mask
                steps.append(Step(1, after, operator.makes, (operator.command, None)))
        return steps

    def _walks(self, state: State, focus: Focus, owed: FactSet) -> list[Step]:
        origin = state & self.world.room_mask
        in_room = self.relevance.grounding.in_room
        in_hand = focus.operators & in_room[ANYWHERE]
        steps: list[Step] = []
        seen = {origin}
        # A room is passed over if a shortest walk to it goes by something to be done at once.
        queue: list[tuple[int, int, Trail, bool]] = [(origin, 0, None, False)]
        for room, turns, trail, passed_over in queue:
            here = state ^ origin ^ room
            if room in self._endings and (outcome := self.world.outcome(here)):
                if outcome == "won":
                    steps.append(Step(turns, here, 0, trail))
                continue
            kept, known = focus.operators & in_room[room] | in_hand, self._choices[room]
            walks, acts = known.get(kept) or known.setdefault(kept, self._choose(focus, room))
            if acts and not passed_over:
                possible = []
                for act in acts:
                    if not holds(act.guard, here):
                        continue
                    if act.makes & owed and self._is_harmless(act, focus, here):
                        possible, passed_over = [act], True
                        break
                    possible.append(act)
                if passed_over and not turns:
                    walks = []
                for act in possible:
                    if (after := run(act.effects, here) & focus.mask) != here:
                        steps.append(Step(turns + 1, after, act.makes, (act.command, trail)))
            for walk in walks:
                to = walk.exits[0]
                if to not in seen and (walk.guard is ALWAYS or holds(walk.guard, here)):
                    seen.add(to)
                    queue.append((to, turns + 1, (walk.command, trail), passed_over))
        return steps

    def _choose(self, focus: Focus, room: int) -> Choices:
        """What is done in hand waits for a room where it tells."""
        local = self.relevance.operators(focus, room)
        acts = [operator for operator in local if not operator.walks]
        if in_hand := self.relevance.operators(focus, ANYWHERE):
            read = written = 0
            for operator in in_hand:
                read |= operator.reads | operator.writes
                written |= operator.writes
            if written & self._ending_reads or any(
                operator.reads & written or operator.writes & read for operator in local
            ):
                acts += in_hand
        return Choices([operator for operator in local if operator.walks], acts)

    def _is_harmless(self, act: Operator, focus: Focus, state: State) -> bool:
        """It undoes nothing wanted, and whatever changes its variables first does just the same."""
        if not act.certain or act.writes & self.world.room_mask:
            return False
        now = state & act.writes
        if (known := self._harmless.get((focus, act, now))) is None:
            known = self._harmless[focus, act, now] = self._find_harmless(act, focus, state)
        return known

    def _find_harmless(self, act: Operator, focus: Focus, state: State) -> bool:
        grounding, now, rivals = self.relevance.grounding, state & act.writes, 0
        for effect in act.effects:
            rivals |= grounding.setting[effect.mask] & focus.operators
        for other in grounding.operators(rivals ^ act.bit):
            if other.effects != act.effects and assume(other.guard, act.writes, now) is not NEVER:
                return False
        before, after = grounding.facts.of(state), grounding.facts.of(run(act.effects, state))
        return self.relevance.wants.no_worse(focus.wanted, act.writes, before, after)
