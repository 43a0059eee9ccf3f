"""Where every turn went: its regret, from proven distances, and its cause."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from dungeon.compiler.world import World
from dungeon.engine.game import Turn
from dungeon.engine.interpreter.clauses import REJECTED
from dungeon.errors import EngineError
from dungeon.scoring.distances import Distance, distances
from dungeon.scoring.novelty import Novelty
from dungeon.scoring.puzzles import charged_to

Cause = Literal[
    "progress", "exploring", "experiment", "detour", "repeat", "rejected", "fatal", "unproven"
]
CAUSES: tuple[Cause, ...] = get_args(Cause)
Reason = Literal["fatal", "after_fatal", "unwinnable", "unproven"]


class LedgerRow(NamedTuple):
    turn: int  # from 1
    command: str
    regret: int | None
    cause: Cause
    distance: int | None  # the optimum from the state after this turn
    reason: Reason | None  # why there is no regret
    puzzle: str | None


def ledger_of(
    world: World, history: Sequence[Turn], novelties: Sequence[Novelty], solved: dict[str, int]
) -> list[LedgerRow]:
    if not history:
        return []
    known = distances(world, [history[0].before, *(turn.after for turn in history)])
    rows = []
    charged = charged_to(world, history, solved)
    turns = zip(history, novelties, charged, known, known[1:], strict=False)
    for number, (turn, novelty, puzzle, before, after) in enumerate(turns, 1):
        distance = after if type(after) is int else None
        if distance is not None and type(before) is int:
            regret, reason = 1 + distance - before, None
            if regret < 0:
                raise EngineError(f"{world.name}: turn {number} beat a proven distance")
        else:
            regret, reason = None, _why_no_regret(known[0], before, after)
        cause: Cause = novelty
        if reason == "fatal":
            cause = "fatal"
        elif turn.code in REJECTED:
            cause = "rejected"
        elif regret == 0:
            cause = "progress"
        elif reason == "unproven" and turn.after != turn.before:
            cause = "unproven"  # it may have been progress
        rows.append(LedgerRow(number, turn.command, regret, cause, distance, reason, puzzle))
    return rows


def _why_no_regret(first: Distance, before: Distance, after: Distance) -> Reason:
    if before == "unwinnable":
        return "unwinnable" if first == "unwinnable" else "after_fatal"
    return "fatal" if after == "unwinnable" and before != "gave_up" else "unproven"
