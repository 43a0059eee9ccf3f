"""What is remembered by a few bits must be true of every state that shares them."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from dungeon.commands.versions import LATEST
from dungeon.compiler.actions import Action
from dungeon.compiler.logic import holds, run
from dungeon.engine.menu import Menu
from dungeon.engine.narrator import Narrator
from dungeon.engine.sight import visible_things
from tests.support.games import played
from tests.support.random_worlds import worlds as random_worlds

# Each flag is read in one way alone.
FLAGS = """
    flags: {spoken: false, added: false, cued: false, shown: false}
    things:
      lever: {in: hall, states: [up, down]}
      key: {in: player, portable: true}
      pin: {in: player, portable: true}
      chest: {in: hall, container: true, locked_by: [key, pin]}
      shelf: {in: hall, surface: true, accepts: key, visible: shown}
    rules:
      - {when: pull lever, do: toggle lever, say: "{if spoken}Click.{else}Clack.{end}"}
      - {during: pull lever, if: added, say: Dust falls.}
    cues: [{watch: lever is down, say: "{if cued}A bell.{else}A horn.{end}"}]
"""


def agrees_with_a_fresh_start(world, chance, turns):
    """Each state differs from the last in one variable, so a bit that is overlooked shows."""
    kept, menu, state = Narrator(world, LATEST), Menu(world), world.start
    variables = [variable for variable in world.catalogue.variables if variable.owner != "game"]
    for _ in range(turns):
        variable = chance.choice(variables)
        values = range(variable.size)
        if variable.name.endswith(".where"):
            values = [state & world.room_mask, world.catalogue.held, world.catalogue.nowhere]
        state = run((variable.assign(chance.choice(values)),), state)
        fresh, place = Narrator(world, LATEST), world.place(state)
        assert kept.sight(state).description == fresh.sight(state).description
        in_view = [thing for thing in place.things() if holds(place.scope.visible(thing), state)]
        assert visible_things(place, state) == in_view
        if not world.outcome(state):
            assert menu.commands(state) == [command for command, _ in world.successors(state)]
        actions = [action for thing in (None, *in_view) for action in place.actions(thing)]
        for action in actions + [Action("examine", thing.id) for thing in in_view]:
            assert kept.teller.tell(place, state, action) == fresh.teller.tell(place, state, action)


@settings(max_examples=30)
@given(random_worlds(), st.randoms(use_true_random=False))
def test_in_any_world(world, chance):
    agrees_with_a_fresh_start(world, chance, turns=20)


def test_bits_that_only_a_text_or_a_second_noun_reads():
    agrees_with_a_fresh_start(played(FLAGS).world, random.Random(0), turns=200)
