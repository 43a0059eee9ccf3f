"""Results as tables of text, for a terminal, a page or a paper."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cranklock_results.episodes.result import Result
from cranklock_results.exports import wording as say
from cranklock_results.numerals import (
    NONE,
    chance,
    count,
    decimal,
    estimated,
    percent,
    points,
    signed,
    surplus,
    whole,
)
from cranklock_results.scores.boards import Board
from cranklock_results.scores.gather import Results
from cranklock_results.scores.standings import Standing, Summary
from cranklock_results.statistics.comparisons import Comparison

_MOST_EPISODES = 60  # beyond this, they would push the leaderboard's context off the screen
_DIFFERENCES = ("Dungeons", "Solve rate, points", "p", "Efficiency", "p")


class Table(NamedTuple):
    title: str
    heads: Sequence[str]
    rows: Sequence[Sequence[str]]
    words: int  # the first columns hold words, and the rest numbers
    notes: Sequence[str] = ()


def run_tables(results: Results, every_episode: bool = False) -> list[Table]:
    """What `bench` and `score RUN` print. The leaderboards come last, where the eye rests."""
    tables = [_episode_table(results.episodes), _ladder_episode_table(results.episodes)]
    for n, table in enumerate(tables):
        if not every_episode and len(table.rows) > _MOST_EPISODES:
            note = f"The first {_MOST_EPISODES} of {len(table.rows):,}. All are in results.csv."
            tables[n] = table._replace(rows=table.rows[:_MOST_EPISODES], notes=[note])
    tables += [story_table(results.episodes), unfinished_table(results.episodes)]
    for board in results.boards:
        sentences = [_where_it_fails(each) for each in diagnosed(board) if not each.baseline]
        tables.append(_noted(leaderboard(board), [*_key(board), *results.notes, *sentences]))
    return tables


def _key(board: Board) -> list[str]:
    """A board of nothing but baselines is most often someone's first."""
    if board.law or not all(each.baseline for each in board.standings):
        return []
    players = [each for each in board.standings if each.agent in say.BASELINES]
    return [say.MEASURES, *dict.fromkeys(say.BASELINES[each.agent] for each in players)]


def study_tables(results: Results, share: bool = False) -> list[Table]:
    """What `report` prints and exports."""
    notes = [*results.notes, *(f"Sealed suite: {each}" for each in results.commitments)]
    kinds = (comparison_table, scaffold_table, diagnosis_table, spending_table)
    tables = []
    for board in results.boards:
        tables.append(_noted(leaderboard(board), [*notes, f"Audit: {results.verdict}."]))
        tables += [kind(board) for kind in (*kinds, tier_table, family_table)]
    tables += [story_table(results.with_shared, share), unfinished_table(results.with_shared)]
    return [table for table in tables if table.rows]


def leaderboard(board: Board) -> Table:
    rows = [_standing_row(board, standing) for standing in board.standings]
    notes = [
        f"{count(board.dungeons, 'dungeon')}; {board.terms}.",
        "95% intervals are in brackets.",
    ]
    if any(standing.tied for standing in board.standings):
        notes.append("= marks ranks that the evidence does not separate.")
    if board.law:
        notes.append(f"L1 to L10 are wins of games played at each level. {say.RATING}")
    if any(standing.reference for standing in board.standings):
        notes.append(say.REFERENCES)
    for standing in board.standings:
        if declared := say.declared(standing):
            notes.append(f"Declared by {standing.label}, and not checked: {declared}.")
    cells = [tuple(row.values()) for row in rows]
    return Table(say.title(board), tuple(rows[0]), cells, 2, notes + board.cautions)


def _standing_row(board: Board, standing: Standing) -> dict[str, str]:
    row = {"Rank": say.rank(standing), "Contestant": say.who(standing)}
    if board.law:
        row["Rating"] = str(standing.rating or NONE)
        row |= {f"L{level}": say.wins_at(standing, level) for level in board.levels}
        row |= _means(board, standing.overall)
    else:
        row |= _measures(board, standing.overall)
    if any(each.tokens for each in board.standings):
        row["Tokens each"] = say.tokens(standing)
    if any(each.model or each.cost for each in board.standings):
        row["Cost each"] = say.cost(standing)
    return row


def comparison_table(board: Board) -> Table:
    heads = ("First", "Second", "Verdict", *_DIFFERENCES, "More dungeons")
    rows = [
        (pair.first, pair.second, say.verdict(pair), *_differences(pair), say.needed(pair))
        for pair in board.comparisons
    ]
    note = (
        "First minus second, on the dungeons that both finished. Each p is corrected for all the "
        "tests here; the intervals are not. More dungeons: how many would resolve the gap in "
        "efficiency."
    )
    if board.law:
        note += " A contestant is also ahead if its rating's interval lies above the other's."
    return Table("Paired differences", heads, rows, 3, [note])


def scaffold_table(board: Board) -> Table:
    heads = ("Scaffold", "Against", "Verdict", "Models", *_DIFFERENCES)
    rows = [
        (pair.first, pair.second, say.verdict(pair), whole(models), *_differences(pair))
        for models, pair in board.scaffolds
    ]
    note = (
        "The same model in the same dungeon with one scaffold, minus with the other, averaged over "
        "the models. The intervals are over dungeons, and hold only for these models."
    )
    return Table("Scaffolds, pooled over models", heads, rows, 3, [note])


def diagnosed(board: Board) -> list[Standing]:
    """The oracle is handed its way, so it reads nothing and needs nothing."""
    return [each for each in board.standings if each.diagnosis and each.agent != "oracle"]


def diagnosis_table(board: Board) -> Table:
    heads = ("Contestant", "Rooms seen", "Clues read", "Parts tried", "Effects seen", "Repeats")
    rows, notes = [], []
    for standing in diagnosed(board):
        found = standing.diagnosis
        assert found
        shares = found.rooms_seen, found.clue_seen, found.parts_tried, found.effect_observed
        rows.append((say.who(standing), *map(percent, (*shares, found.repeated))))
        notes.append(_where_it_fails(standing))
    return Table("Where each contestant fails", heads, rows, 1, notes)


def spending_table(board: Board) -> Table:
    heads = ("Contestant", "Wins", "Tokens each", "Tokens a win", "Cost each", "Cost a win")
    rows = []
    for each in (each for each in board.standings if each.tokens or each.cost):
        games = each.overall.episodes
        row = [say.who(each), f"{each.wins:,} of {games:,}"]
        for spent in (say.tokens, say.cost):
            row += [spent(each), spent(each, games / each.wins) if each.wins else NONE]
        rows.append(row)
    note = "A win is charged with the losses too: all that was spent, divided by the wins."
    return Table("Spending against results", heads, rows, 1, [note])


def tier_table(board: Board) -> Table:
    heads = ("Tier", "Contestant", *_measures(board, board.standings[0].overall))
    rows = [
        (tier, say.who(s), *_measures(board, s.tiers[tier]).values())
        for tier in board.tiers
        for s in board.standings
        if tier in s.tiers
    ]
    return Table("By tier", heads, rows, 2)


def family_table(board: Board) -> Table:
    heads = ("Family", "Contestant", "Puzzles solved", "Regret each")
    rows = [
        (
            *(family, say.who(s)),
            estimated(s.families[family].puzzles_solved, percent),
            estimated(s.families[family].puzzle_regret, whole),
            *_means(board, s.families[family]).values(),
        )
        for family in board.families
        for s in board.standings
        if family in s.families
    ]
    note = (
        "Puzzles solved counts those that the player reached. The columns after regret are for "
        "whole dungeons that hold a puzzle of the family."
    )
    return Table("By puzzle family", (*heads, *(m.head for m in board.means)), rows, 2, [note])


def story_table(results: Iterable[Result], share: bool = False) -> Table:
    heads = ("Story", "Contestant", "Outcome", "Turns", "Score", "Moves", "Walkthrough")
    stories = [result for result in results if result.world.kind == "story"]
    numbers = {key: n for n, key in enumerate(dict.fromkeys(r.dungeon for r in stories), 1)}
    rows = [
        (
            f"story {numbers[r.dungeon]}" if share else r.world.id,
            *_played(r)[1:],
            *(whole(r.story.get(key)) for key in ("score", "moves", "reference")),
        )
        for r in stories
    ]
    notes = ["A story has no proven optimum and is not ranked."]
    if any(result.score.outcome == "ended" for result in stories):
        notes.append(
            "“ended” is an ending that is known as neither a win nor a loss. Say which ending wins "
            "with --win-text."
        )
    return Table("Story files", heads, rows, 3, notes)


def unfinished_table(results: Iterable[Result]) -> Table:
    stopped = Counter((r.label, r.status) for r in results if not r.finished)
    rows = [(*key, whole(number)) for key, number in stopped.items()]
    return Table("Unfinished, and not scored", ("Contestant", "Why", "Episodes"), rows, 2)


def _episode_table(results: Iterable[Result]) -> Table:
    heads = ("World", "Contestant", "Outcome", "Turns", "Optimal", "Over", "Ratio")
    rows = [
        (
            *_played(r),
            whole(r.score.optimal),
            whole(r.score.turns_over_optimal),
            decimal(r.score.ratio),
        )
        for r in results
        if r.world.kind == "dungeon" and not r.world.law
    ]
    return Table("Episodes", heads, rows, 3)


def _ladder_episode_table(results: Iterable[Result]) -> Table:
    heads = ("World", "Contestant", "Outcome", "Turns", "Level", "Learner", "Over learner")
    rows = [
        (*_played(r), whole(r.world.level), whole(r.learner_turns), surplus(r.turns_over_learner))
        for r in results
        if r.world.law
    ]
    return Table("Episodes on the ladder", heads, rows, 3)


def _played(result: Result) -> tuple[str, ...]:
    player = say.named(result.label, result.contestant.privileges)
    return result.world.id, player, result.status, whole(result.score.turns)


def _where_it_fails(standing: Standing) -> str:
    assert standing.diagnosis
    return f"{standing.label}: {standing.diagnosis.sentence}"


def _noted(table: Table, notes: Sequence[str]) -> Table:
    return table._replace(notes=[*table.notes, *notes])


def _measures(board: Board, summary: Summary) -> dict[str, str]:
    return {"Episodes": whole(summary.episodes)} | _means(board, summary)


def _means(board: Board, summary: Summary) -> dict[str, str]:
    return {mean.head: estimated(getattr(summary, mean.key), mean.written) for mean in board.means}


def _differences(pair: Comparison) -> tuple[str, ...]:
    solve_rate, efficiency = pair.solve_rate, pair.efficiency
    return (
        whole(solve_rate.estimate.dungeons),
        estimated(solve_rate.estimate, points),
        chance(solve_rate.p),
        estimated(efficiency.estimate if efficiency else None, signed),
        chance(efficiency.p) if efficiency else NONE,
    )
