"""Scores a list of commands by replaying them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from math import inf
from operator import attrgetter
from typing import Any, NamedTuple

from dungeon.commands.versions import LATEST
from dungeon.compiler.world import World
from dungeon.engine.game import Game, Turn
from dungeon.engine.interpreter.clauses import REJECTED
from dungeon.errors import EngineError, InputError
from dungeon.scoring.diagnosis import Diagnosis, diagnose
from dungeon.scoring.evidence import Evidence, evidence_of
from dungeon.scoring.ledger import CAUSES, LedgerRow, ledger_of
from dungeon.scoring.novelty import Novelty, novelties
from dungeon.scoring.puzzles import is_reached, solved_on
from dungeon.solver.solve import solve


class Spent(NamedTuple):
    turns: int
    regret: int  # over the turns that have one


class PuzzleScore(NamedTuple):
    id: str
    family: str
    reached: bool  # it, or all that it needs, was solved
    solved: int | None  # the turn
    turns: int
    regret: int


class Loop(NamedTuple):
    first: int
    last: int


@dataclass(frozen=True)
class Score:
    outcome: str
    turns: int
    optimal: int | None
    turns_over_optimal: int | None
    ratio: float | None
    efficiency: float | None
    covered: float | None = None  # the share of the optimal distance, at the closest approach
    rejection_rate: float | None = None
    milestones: dict[str, int] = field(default_factory=dict, repr=False)
    causes: dict[str, Spent] = field(default_factory=dict, repr=False)
    puzzles: list[PuzzleScore] = field(default_factory=list, repr=False)
    loops: list[Loop] = field(default_factory=list, repr=False)
    ledger: list[LedgerRow] = field(default_factory=list, repr=False)
    diagnosis: Diagnosis | None = field(default=None, repr=False)
    # Of the turns of progress, those that only made up for ground that had been lost.
    regained: int = field(default=0, repr=False)

    def as_json(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)} | {
            "causes": {cause: spent._asdict() for cause, spent in self.causes.items()},
            "puzzles": [puzzle._asdict() for puzzle in self.puzzles],
            "loops": [loop._asdict() for loop in self.loops],
            "ledger": [row._asdict() for row in self.ledger],
            "diagnosis": self.diagnosis and self.diagnosis.as_json(),
        }


def score(
    world: World,
    commands: Iterable[str],
    max_turns: int | None = None,
    outcome: str | None = None,
    ledger: bool = True,
    engine: int = LATEST,
) -> Score:
    """`outcome` says how the episode ended if the game itself did not end it."""
    if isinstance(commands, str):
        raise InputError("score takes a list of commands, not one string")
    game = Game(world, max_turns, engine)
    for line in commands:
        game.step(line)
    return score_game(game, outcome, ledger)


def score_game(
    game: Game, outcome: str | None = None, ledger: bool = True, shown: Evidence | None = None
) -> Score:
    """Score a game played from its start. Without the ledger, only the optimum is searched for.

    `shown` is the game's evidence, for a caller who has it already.
    """
    world, history, turns = game.world, game.history, game.turns
    optimal = solve(world).optimal
    over, ratio, efficiency = None, None, None if game.won else 0.0
    if game.won and optimal is not None:
        if turns < optimal:
            raise EngineError(
                f"{world.name} was won in {turns} turns, under its optimum of {optimal}"
            )
        over = turns - optimal
        ratio, efficiency = (turns / optimal, optimal / turns) if optimal else (1.0, 1.0)
    judged = novelties(world, history)
    solved = solved_on(world, history) if ledger else {}
    rows = ledger_of(world, history, judged, solved) if ledger else []
    diagnosis = None
    if ledger:
        shown = shown or evidence_of(world, history)
        diagnosis = diagnose(world, history, rows, solved, shown, game.won)
    return Score(
        game.outcome or outcome or "quit",
        turns,
        optimal,
        over,
        ratio,
        efficiency,
        covered=1.0 if game.won else _covered(optimal, rows) if ledger else None,
        rejection_rate=sum(turn.code in REJECTED for turn in history) / turns if turns else None,
        milestones=game.milestones,
        causes=_by_cause(rows),
        puzzles=by_puzzle(world, solved, rows) if ledger else [],
        loops=_loops(history, judged),
        ledger=rows,
        regained=len(regaining(optimal, rows)),
        diagnosis=diagnosis,
    )


def _covered(optimal: int | None, rows: Sequence[LedgerRow]) -> float | None:
    if not optimal:
        return None
    closest = min([optimal, *(row.distance for row in rows if row.distance is not None)])
    return (optimal - closest) / optimal


def regaining(optimal: int | None, rows: Sequence[LedgerRow]) -> list[int]:
    """The turns of progress that came no nearer to the goal than the player had already been."""
    closest, turns = inf if optimal is None else optimal, []
    for row in rows:
        if row.distance is not None and row.distance < closest:
            closest = row.distance
        elif row.cause == "progress":
            turns.append(row.turn)
    return turns


def _tally(rows: Sequence[LedgerRow], column: str) -> dict[str | None, Spent]:
    spent: dict[str | None, Spent] = {}
    for (key, regret), turns in Counter(map(attrgetter(column, "regret"), rows)).items():
        before = spent.get(key, Spent(0, 0))
        spent[key] = Spent(before.turns + turns, before.regret + turns * (regret or 0))
    return spent


def _by_cause(rows: Sequence[LedgerRow]) -> dict[str, Spent]:
    spent = _tally(rows, "cause")
    return {cause: spent[cause] for cause in CAUSES if cause in spent}


def by_puzzle(world: World, solved: dict[str, int], rows: Sequence[LedgerRow]) -> list[PuzzleScore]:
    spent = _tally(rows, "puzzle")
    return [
        PuzzleScore(
            name,
            puzzle.family,
            name in solved or is_reached(puzzle, solved),
            solved.get(name),
            *spent.get(name, Spent(0, 0)),
        )
        for name, puzzle in world.spec.puzzles.items()
    ]


def _loops(history: Sequence[Turn], judged: Sequence[Novelty]) -> list[Loop]:
    """Stretches that leave a state and come back to it, with nothing new tried or seen."""
    loops = []
    left_on: dict[int, int] = {}
    for number, (turn, novelty) in enumerate(zip(history, judged, strict=True), 1):
        if novelty in ("exploring", "experiment") and turn.code not in REJECTED:
            left_on.clear()
        elif turn.after != turn.before:
            left_on[turn.before] = number
            if turn.after in left_on:
                loops.append(Loop(left_on[turn.after], number))
                left_on.clear()
    return loops
