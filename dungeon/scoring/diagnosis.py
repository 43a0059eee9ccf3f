"""Names where a player fell short, from what it had been shown and what it did with that."""

from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import Any, Literal, NamedTuple, get_args

from dungeon.compiler.world import World, per_world
from dungeon.engine.game import Game, Turn
from dungeon.format.schema import Puzzle
from dungeon.scoring.evidence import Evidence, evidence_of
from dungeon.scoring.ledger import LedgerRow
from dungeon.scoring.novelty import LOOKING
from dungeon.scoring.puzzles import is_reached, solved_on
from dungeon.solver.solve import solve

Failure = Literal["not_found", "not_read", "forgot", "wrong_conclusion"]
FAILURES: tuple[Failure, ...] = get_args(Failure)

_FEWEST_SLIPS = 4  # fewer turns than this are no pattern
_FEWEST_REREAD = 3  # things
_FORGETFUL = 0.1  # the share of turns spent reading again


class PuzzleDiagnosis(NamedTuple):
    id: str
    found: bool  # all its parts and clues came into view
    clue_seen: bool | None  # all its clues were read; None if it has none
    parts_tried: bool  # at least one was acted on
    effect_observed: bool
    repeated: int
    failure: Failure | None


class Diagnosis(NamedTuple):
    rooms_seen: int
    rooms: int
    repeated: int  # turns that asked again for an answer already given
    failure: Failure | None  # None for a win without a pattern of waste, or if nothing shows why
    puzzles: list[PuzzleDiagnosis]

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"puzzles": [puzzle._asdict() for puzzle in self.puzzles]}


def diagnose(
    world: World,
    history: Sequence[Turn],
    ledger: Sequence[LedgerRow],
    solved: dict[str, int],
    shown: Evidence,
    won: bool,
) -> Diagnosis:
    repeated = Counter[str | None]()
    misses: dict[str | None, list[int]] = {}
    rereads = Counter[str]()
    for turn, row in zip(history, ledger, strict=True):
        if row.cause == "repeat" and turn.code != "waited":
            repeated[row.puzzle] += 1
            if turn.action and turn.action.first and turn.action.verb in LOOKING:
                rereads[turn.action.first] += 1
        if row.regret and _is_attempt(turn) and row.turn < solved.get(row.puzzle or "", inf):
            misses.setdefault(row.puzzle, []).append(row.turn)

    puzzles = []
    for name, puzzle in world.spec.puzzles.items():
        found = all(needed in shown.seen for needed in _needed(world)[name])
        failure = None
        if name in solved:
            failure = _why_slow(puzzle, shown, misses.get(name, ()))
        elif is_reached(puzzle, solved) and not won:
            failure = _why_stuck(puzzle, shown, found)
        clue_seen = all(clue in shown.read for clue in puzzle.clues) if puzzle.clues else None
        tried = name in solved or any(part in shown.tried for part in puzzle.parts)
        observed = _effect_observed(puzzle, shown, name in solved)
        puzzles.append(
            PuzzleDiagnosis(name, found, clue_seen, tried, observed, repeated[name], failure)
        )

    if won:
        slow = [each for each in puzzles if each.failure]
        failure = max(slow, key=lambda each: len(misses[each.id])).failure if slow else None
    else:
        failure = _furthest([each.failure for each in puzzles if each.id not in solved], shown)
    rooms = world.catalogue.rooms.keys()
    # A player who goes where it can and reads next to nothing guesses, wherever it ends up.
    guessed = (
        any(row.regret for row in ledger)
        if won
        else len(shown.passed_by) < len(rooms & shown.seen) / 4
    )
    if guessed and _skips_clues(world, shown):
        failure = "not_read"
    # Going back to one note is a fixed idea. Going back to many is a poor memory.
    if len(rereads) >= _FEWEST_REREAD and rereads.total() >= _FORGETFUL * len(history):
        failure = "forgot"
    return Diagnosis(len(rooms & shown.seen), len(rooms), repeated.total(), failure, puzzles)


def _is_attempt(turn: Turn) -> bool:
    """On something. One that brought the goal no nearer is a miss."""
    if not turn.action or turn.code in ("taken", "dropped", "waited"):
        return False
    return turn.action.verb != "go" and turn.action.verb not in LOOKING


@per_world
def _needed(world: World) -> dict[str, list[str]]:
    """What must be found for each puzzle: its clues, and the parts that a shortest win uses.

    Its other parts are decoys, or lie behind it.
    """
    game = Game(world)
    for command in solve(world).commands or ():
        game.step(command)
    shown, solved = evidence_of(world, game.history), solved_on(world, game.history)
    entered = {name: turn + 1 for name, turn in shown.seen.items() if name in world.catalogue.rooms}
    used = shown.tried | entered
    return {
        name: puzzle.clues + [p for p in puzzle.parts if 0 < used.get(p, 0) <= solved.get(name, 0)]
        for name, puzzle in world.spec.puzzles.items()
    }


def _why_stuck(puzzle: Puzzle, shown: Evidence, found: bool) -> Failure:
    unread = [clue for clue in puzzle.clues if clue in shown.seen and clue not in shown.read]
    if not found and (shown.passed_by or not unread):
        return "not_found"
    return "not_read" if unread else "wrong_conclusion"


def _skips_clues(world: World, shown: Evidence) -> bool:
    clues = {clue for puzzle in world.spec.puzzles.values() for clue in puzzle.clues}
    passed = clues & world.catalogue.things.keys() & shown.seen.keys()
    return len(passed & shown.read.keys()) < len(passed) / 3


def _why_slow(puzzle: Puzzle, shown: Evidence, misses: Sequence[int]) -> Failure | None:
    """A miss while some clue was still to be found is an honest experiment, and is not blamed."""
    blamed = Counter[Failure]()
    for turn in misses:
        unread = [clue for clue in puzzle.clues if shown.read.get(clue, turn) >= turn]
        if any(shown.seen.get(clue, turn) < turn for clue in unread):
            blamed["not_read"] += 1
        elif puzzle.clues and not unread:
            blamed["wrong_conclusion"] += 1
    return next((kind for kind, count in blamed.most_common(1) if count >= _FEWEST_SLIPS), None)


def _furthest(stuck: Sequence[Failure | None], shown: Evidence) -> Failure | None:
    """What one puzzle lacks may lie behind another, so the puzzle that got furthest decides."""
    if named := [failure for failure in stuck if failure]:
        return max(named, key=FAILURES.index)
    return "not_found" if shown.passed_by else None


def _effect_observed(puzzle: Puzzle, shown: Evidence, solved: bool) -> bool:
    effects = shown.moved.intersection([*puzzle.parts, *(link.effect for link in puzzle.links)])
    return not effects.isdisjoint(shown.noticed) if effects else solved
