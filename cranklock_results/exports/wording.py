"""How contestants, causes and verdicts are named, wherever they appear."""

from collections.abc import Mapping

from cranklock_results.numerals import NONE, dollars, whole
from cranklock_results.scores.boards import Board
from cranklock_results.scores.standings import Standing
from cranklock_results.statistics.comparisons import Comparison

REFERENCES = (
    "Reference rows were played for this report, on the same dungeons and budgets, and are not "
    "ranked."
)

RATING = "The rating is the level that a contestant wins half the time."
MEASURES = "Efficiency is optimal / turns, or 0 for a loss. Over optimal counts wins only."
BASELINES = {
    "explorer": "The explorer tries things systematically, and understands no clue.",
    "random": "Random play picks commands by chance.",
    "oracle": "The oracle is handed the shortest solution, so it is not ranked.",
}

# Each cause's name and meaning. `regained` is the part of `progress` that is shown apart.
CAUSES = {
    "progress": ("Progress", "a step along a shortest way, to nearer the goal than ever before"),
    "regained": ("Ground regained", "a step along a shortest way that only undid an earlier loss"),
    "exploring": ("Exploring", "a new room, a new passage, or a first look at something"),
    "experiment": ("New experiment", "an action that was new there, or had a new answer"),
    "detour": ("Detour", "a known passage, a wait, or a thing moved as before"),
    "repeat": ("Repeat", "asking again for an answer already given"),
    "rejected": ("Rejected", "a command that was not understood"),
    "fatal": ("Fatal move", "a move that lost the game, or made it unwinnable"),
    "unproven": ("Unproven", "a move whose effect on the distance the solver could not prove"),
}
FAILURES = {
    "not_found": "Did not find it",
    "not_read": "Did not read it",
    "forgot": "Forgot it",
    "wrong_conclusion": "Wrong conclusion",
}


def shown_causes(causes: Mapping[str, float], regained: float) -> dict[str, float]:
    parts = {**causes, "progress": causes.get("progress", 0) - regained, "regained": regained}
    return {cause: parts[cause] for cause in CAUSES if parts.get(cause, 0) > 1e-9}


def title(board: Board) -> str:
    named = f"Ladder: {board.law}" if board.law else "Leaderboard"
    return f"{named}, for players who may run code" if board.terms.runs_code else named


def rank(standing: Standing) -> str:
    if standing.rank is None:
        return NONE
    return f"={standing.rank}" if standing.tied else str(standing.rank)


def named(label: str, privileges: tuple[str, ...]) -> str:
    return f"{label} (privileged)" if privileges else label


def who(standing: Standing) -> str:
    marks = {
        "reference": standing.reference,
        "privileged": standing.privileges,
        str(standing.verdict): standing.verdict in ("suspect", "leak"),
    }
    shown = ", ".join(mark for mark, applies in marks.items() if applies)
    return f"{standing.label} ({shown})" if shown else standing.label


def declared(standing: Standing) -> str:
    """What an outside player says of itself."""
    said = standing.declared
    if not said:
        return ""
    parts = [f"model {said.model}"] if said.model else []
    if said.tools:
        parts.append(f"tools {', '.join(said.tools)}")
    if said.runs_code is not None:
        parts.append("may run code" if said.runs_code else "runs no code")
    return "; ".join(parts)


def cost(standing: Standing, episodes: float = 1) -> str:
    if not standing.overall.episodes or (standing.baseline and not standing.cost):
        return NONE
    if standing.cost is None:
        return dollars(None)
    return _spent(standing, dollars(standing.cost * episodes)) if standing.cost else dollars(0)


def tokens(standing: Standing, episodes: float = 1) -> str:
    return _spent(standing, whole(standing.tokens * episodes)) if standing.tokens else NONE


def _spent(standing: Standing, amount: str) -> str:
    if standing.declared:
        return f"{amount} (declared)"
    return f"≥{amount}" if standing.unknown_usage else amount


def wins_at(standing: Standing, level: int) -> str:
    return next((f"{at.wins}/{at.episodes}" for at in standing.levels if at.level == level), NONE)


def verdict(pair: Comparison) -> str:
    return f"{pair.ahead} ahead" if pair.ahead else "tie"


def needed(pair: Comparison) -> str:
    if pair.more_dungeons is None:
        return NONE
    return "over 10,000" if pair.more_dungeons > 10_000 else whole(pair.more_dungeons)
