"""Sets each of the solver's arguments beside exhaustive search, on one small world."""

from collections import Counter
from random import Random

from dungeon.engine.game import Game
from dungeon.solver.dead_ends import dead_ends, search_every_state
from dungeon.solver.devices.tables import INFINITE
from dungeon.solver.pruning.relevance import Relevance
from dungeon.solver.reversal.reachable import Reachable
from dungeon.solver.searching.heuristics import Effort, LandmarkHeuristic, TableHeuristic
from dungeon.solver.searching.landmarks import UNREACHED, Landmarks
from dungeon.solver.searching.search import Search
from dungeon.solver.solve import solve

# Small worlds are solved before they earn any table. These give them tables at once: whole ones,
# one for each device, ones for parts of devices, and as many as a little work can finish.
EAGER = [
    Effort(after=0, merged=1 << 16, single=1 << 16, work=10**7, tours=False),
    Effort(after=0, merged=1, single=1 << 16, work=10**7, tours=True),
    Effort(after=1, merged=24, single=8, work=10**7, tours=True),
    Effort(after=2, merged=200, single=200, work=1500, tours=True),
]


def check_distances(world, truth, seed, states=20):
    """`truth` is from `every_distance`. Returns counts of what was compared."""
    sample = [world.start, *Random(seed).sample(list(truth), min(len(truth), states))]
    for state in sample[:2]:
        found = solve(world, state)
        assert found.status != "gave_up" and found.optimal == truth[state]
    for efforts in ((), [EAGER[seed % len(EAGER)]]):
        search = Search(world, efforts)
        for state in sample:
            node = search.settle(state, 10**6)
            assert node.exact and node.least == _number(truth[state])
    winnable = sum(truth[state] is not None for state in sample)
    return Counter({"distances": len(sample), "distances that are finite": winnable})


def check_tables(world, truth, seed, states=150):
    """No table overestimates, in any state that it claims to cover."""
    chance, relevance, tally = Random(seed), Relevance(world), Counter()
    sample = chance.sample(list(truth), min(len(truth), states))
    for effort in EAGER:
        root = chance.choice([world.start, *sample[:1]])
        focus = relevance.focus(root)
        tables = TableHeuristic(relevance, focus, root & focus.mask, effort)
        for state in sample:
            focus = relevance.focus(state)
            if tables.covers(state & focus.mask, focus):
                estimate = min(tables.estimate(state & focus.mask), INFINITE)
                assert estimate <= _number(truth[state])
                tally["estimates from tables"] += 1
                tally["estimates that are exact"] += estimate == _number(truth[state])
    return tally


def check_landmarks(world, truth, seed, states=150):
    """The landmarks of one state never overestimate in another that borrows them."""
    relevance, tally = Relevance(world), Counter()
    sample = Random(seed).sample(list(truth), min(len(truth), states))
    for root in world.start, sample[0]:
        focus = relevance.focus(root)
        landmarks = Landmarks(relevance, focus, root & focus.mask)
        if landmarks.owed == UNREACHED:
            continue
        heuristic = LandmarkHeuristic(landmarks, root & world.room_mask)
        for state in sample:
            focus = relevance.focus(state)
            if (owed := landmarks.owed_in(state & focus.mask, focus)) is not None:
                estimate = min(heuristic.estimate(state & world.room_mask, owed), INFINITE)
                assert estimate <= _number(truth[state])
                tally["estimates from borrowed landmarks"] += 1
    return tally


def check_dead_ends(world, truth):
    safe, verdict = None not in truth.values(), search_every_state(world, len(truth))
    assert verdict.status == ("none" if safe else "found")
    if not safe:
        game = Game(world)
        for command in verdict.commands:
            game.step(command)
        assert truth[game.state] is None
    if truth[world.start] is None:
        return Counter()
    relevance = Relevance(world)
    argued = dead_ends(world, budget=0).status == "none"  # with no state visited
    assert safe or not argued
    if not relevance.grounding.ticks:
        _check_reachable(relevance, truth)
    if not safe:
        return Counter({"winnable worlds with a dead end": 1})
    return Counter({"worlds with no dead end": 1, "worlds proven so by undoing": int(argued)})


def _check_reachable(relevance, truth):
    """The cases of each device cover every state that play reaches."""
    reachable, grounding = Reachable(relevance.grounding), relevance.grounding
    states = [relevance.facts.of(state) for state in list(truth)[-40:]]
    for operator in {reachable.device(each): each for each in grounding.listed}.values():
        if (cases := reachable.cases(operator)) is not None:
            assert all(any(not state & ~case for case in cases) for state in states)


def _number(distance):
    return INFINITE if distance is None else distance
