"""Proves the shortest win, and checks it by playing its commands."""

from dataclasses import dataclass, replace

from dungeon.compiler.actions import Action
from dungeon.compiler.logic import State, run
from dungeon.compiler.world import World, per_world
from dungeon.engine.game import Game, require_world
from dungeon.engine.interpreter.plain import plain_action
from dungeon.errors import EngineError
from dungeon.solver.devices.tables import INFINITE
from dungeon.solver.plain import Solution
from dungeon.solver.searching.giving_up import why
from dungeon.solver.searching.search import Progress, Search

BUDGET = 500_000


def solve(
    world: World,
    state: State | None = None,
    budget: int = BUDGET,
    *,
    progress: Progress | None = None,
) -> Solution:
    """`budget` counts states expanded, so the answer is the same on every machine.

    A long search calls `progress` with the states expanded and the fewest turns still possible.
    """
    require_world(world)
    if state is not None:
        Game(world).restore(state)  # refuses what is no state of this world
        return _solution(Search(world, progress=progress), state, budget)
    if budget != BUDGET:
        return _solution(Search(world, progress=progress), world.start, budget)
    if known := _kept(world).solution:
        return _copy(known)
    return solve_with(Search(world, progress=progress))


def solve_with(search: Search) -> Solution:
    """`solve` from the start, for a caller who has more use for this new search."""
    kept = _kept(search.world)
    kept.solution = kept.solution or _solution(search, search.world.start, BUDGET)
    return _copy(kept.solution)


def reference_plan(world: World) -> list[str] | None:
    """The one shortest plan that a rewiring must defeat, or None if none is proven.

    It is the plan found without distance tables, so that better tables never renumber rewirings.
    """
    plain = _solution(Search(world, efforts=()), world.start, BUDGET)
    return solve(world).commands if plain.status == "gave_up" else plain.commands


def play(world: World, state: State, commands: list[str]) -> list[Action]:
    """The actions that a game takes these commands for. They must win with the last one."""
    actions = []
    for command in commands:
        if world.outcome(state):
            break
        place = world.place(state)
        action = plain_action(command, world, place) or _typed(world, state, command)
        if action is None:
            break
        actions.append(action)
        state = world.tick(run(place.case(action, state).effects, state))  # with nothing told
    if len(actions) < len(commands) or world.outcome(state) != "won":
        raise EngineError(f"the plan for {world.name} does not win when it is played")
    return actions


def _typed(world: World, state: State, command: str) -> Action | None:
    """For the rare command that needs the parser, such as saying a word that no rule names."""
    game = Game(world)
    game.restore(state)
    game.step(command)
    return game.history[0].action if game.turns == 1 else None


@dataclass
class _Kept:
    solution: Solution | None = None


@per_world
def _kept(world: World) -> _Kept:
    return _Kept()


def _copy(solution: Solution) -> Solution:
    """Each caller owns its commands."""
    if solution.commands is None:
        return solution
    return replace(solution, commands=list(solution.commands))


def _solution(search: Search, state: State, budget: int) -> Solution:
    node = search.settle(state, budget)
    if not node.exact:
        return Solution("gave_up", expanded=search.expanded, reason=why(search))
    if node.least == INFINITE:
        return Solution("unwinnable", expanded=search.expanded)
    commands = search.commands(node)
    if len(play(search.world, state, commands)) != node.least:
        raise EngineError(f"the plan for {search.world.name} is not as long as its proof says")
    return Solution("proven", node.least, commands, search.expanded)
