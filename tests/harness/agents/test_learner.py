import pytest

from dungeon.engine.game import Game
from dungeon.load import load
from dungeon.solver.solve import solve
from harness.agents.baselines.learner import LearnerAgent
from harness.agents.baselines.learner.watching import watch
from harness.protocol import Setup
from harness.runner.loop import play_in_memory
from tests.support.ladder import RUNGS, rung


def learnt(world):
    game, agent = Game(world, world.budget), LearnerAgent(Setup())
    play_in_memory(game, agent)
    return game, agent


def watched(game):
    opening = Game(game.world).observation.text
    return watch(opening, (turn.observation.text for turn in game.history))


@pytest.mark.parametrize(("law", "level"), RUNGS)
def test_the_learner_wins_every_level_from_the_text_alone(law, level):
    game, agent = learnt(rung(law, level))
    assert game.won
    assert not any(turn.rejected for turn in game.history)
    assert agent.notes() == {"known": True, "chance": 1.0}


@pytest.mark.parametrize("law", ["procession", "clockwork"])
def test_an_honest_win_comes_after_the_law_was_deducible_and_a_clairvoyant_one_does_not(law):
    world = rung(law, 7)
    honest, _ = learnt(world)
    seen = watched(honest)
    assert 0 < seen.deducible < honest.turns and seen.luck > 0.05
    assert watched(honest) is seen  # worked out once

    clairvoyant = Game(world)
    for command in solve(world).commands:
        clairvoyant.step(command)
    assert watched(clairvoyant).luck < 1e-3


def test_the_learner_gives_up_where_there_is_no_law():
    game = Game(load("tutorial"))
    assert "no law" in play_in_memory(game, LearnerAgent(Setup())).reason
    assert watched(game) is None
