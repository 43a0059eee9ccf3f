import pytest

from dungeon.solver.solve import solve
from tests.support.games import codes, played, world

DARK = """
    rooms:
      hall: {exits: {down: cave}}
      cave: {dark: true, text: Wet rock.}
    things:
      lamp: {in: hall, portable: true, light: lit}
      coin: {in: cave, portable: true}
      moss: {in: cave, seen: dark}
"""


def test_things_cannot_be_taken_in_the_dark():
    game = played(DARK, "down", "take coin")
    assert game.history[0].observation.room == "Darkness"
    assert game.history[0].observation.things == ("moss",)
    assert codes(game) == ["moved", "unseen"]


def test_a_player_can_feel_for_what_they_dropped_and_nothing_else():
    game = played(DARK, "take lamp", "d", "drop lamp", "put out lamp", "get coin", "feel for lamp")
    assert codes(game)[-2:] == ["unseen", "taken"]


def test_a_lamp_left_in_a_room_lights_that_room_only():
    game = played(DARK, "take lamp", "d", "drop lamp", "u", "d")
    assert (game.observation.room, game.observation.things) == ("Cave", ("lamp", "coin"))


def test_fuel_lasts_exactly_as_long_as_it_says():
    game = played("things: {wick: {in: player, light: {lit: true, fuel: 3}}}", "z", "foo", "z")
    assert ["goes out" in turn.observation.text for turn in game.history] == [False, False, True]
    assert codes(played(game.world, "z", "z", "z", "light wick"))[-1] == "spent"


def test_twisted_and_one_way_passages():
    rooms = """
        rooms:
          hall: {exits: {north: {to: bend, back: east}, down: {to: pit, one_way: true}}}
          bend: {}
          pit: {like: bend}
    """
    assert played(rooms, "n").observation.exits == ("east",)
    assert played(rooms, "d").observation.text == "Bend\nExits: none."


def test_every_lock_must_be_opened_with_its_own_key():
    game = played(
        """
        rooms: {hall: {exits: {north: {to: yard, door: gate}}}, yard: {}}
        things:
          gate: {locked_by: [red-key, blue-key]}
          red-key: {in: player, portable: true}
          blue-key: {in: player, portable: true}
          pin: {in: player, portable: true}
        """,
        *["unlock gate with pin", "unlock gate with red key", "n", "unlock gate with blue", "n"],
    )
    assert codes(game) == ["wrong_key", "unlocked", "locked", "unlocked", "opened", "moved"]
    assert game.observation.text.endswith("Exits: south (gate, open).")


def test_one_crank_drives_two_rooms_and_the_diagram_tells_the_truth():
    geared = world("""
        rooms:
          hall: {exits: {north: drum, east: wheel}}
          drum: {rotates: {openings: [east, north], by: crank}, exits: {west: cell}}
          wheel: {rotates: {openings: [east], by: {crank: -1}}}
          cell: {}
        things:
          crank: {in: hall, crank: true}
          chart: {in: hall, diagram: drum}
    """)
    seen = []
    for turns in range(4):
        start = ["turn crank"] * turns
        marks = played(geared, *start, "x chart").observation.text
        ways = [codes(played(geared, *start, way))[-1] == "moved" for way in ("n", "e")]
        assert ("S green" in marks) == ways[0]
        seen.append(ways)
    assert seen == [[False, False], [True, False], [True, True], [False, False]]


def test_the_carry_limit_counts_hands_but_not_a_sack():
    game = played(
        """
        carry: 2
        things:
          sack: {in: hall, portable: true, container: true}
          cup: {in: hall, portable: true}
          jug: {in: hall, portable: true}
        """,
        *["take all", "put cup in sack", "take jug", "i"],
    )
    assert codes(game)[:5] == ["taken", "taken", "hands_full", "put", "taken"]
    assert game.observation.text == "You are carrying a sack (holding a cup) and a jug."


def test_a_sack_cannot_go_inside_its_own_contents():
    game = played(
        """
        things:
          sack: {in: player, portable: true, container: true}
          box: {in: sack, portable: true, container: true}
        """,
        *["put sack in box", "put sack in sack"],
    )
    assert codes(game)[0] == "no_fit"
    assert game.state == game.world.start


def test_rules_are_tried_from_the_top_and_during_rules_add():
    game = played(
        """
        things: {idol: {in: hall, portable: true}}
        flags: [warned]
        rules:
          - {when: take idol, if: not warned, do: set warned, say: It hisses.}
          - {during: take idol, if: warned, do: lose, say: The roof falls.}
        """,
        *["take idol", "take idol"],
    )
    assert [turn.observation.text for turn in game.history] == [
        "It hisses.",
        "Taken.\nThe roof falls.\n*** You have lost ***",
    ]


def test_anything_matches_the_things_that_a_rule_can_apply_to():
    game = played(
        """
        things:
          well: {in: hall}
          coin: {in: player, portable: true}
          cup: {in: player, portable: true}
        counters: {wishes: 5}
        rules:
          - when: put anything in well
            do: remove it, if it is coin then add 2 to wishes
            say: "{The it} sinks. Wishes: {wishes}."
        """,
        *["throw cup into well", "drop coin in well"],
    )
    assert [turn.observation.text for turn in game.history] == [
        "The cup sinks. Wishes: 0.",
        "The coin sinks. Wishes: 2.",
    ]


def test_a_timer_fires_after_its_turns_even_if_they_fail():
    game = played(
        """
        timers: {fuse: {turns: 3, do: win, say: Boom.}}
        rules: [{when: jump, do: start fuse}]
        """,
        *["jump", "xyzzy", "north", "wait", "wait"],
    )
    assert (game.outcome, game.turns) == ("won", 4)


def test_a_patrol_walks_and_a_rule_lets_it_move_things():
    game = played(
        """
        rooms: {hall: {exits: {north: den}}, den: {}}
        things:
          thief: {patrol: [den, hall]}
          coin: {in: hall, portable: true}
        rules: [{when: every turn, if: coin with thief and thief in hall, do: move coin to den}]
        """,
        *["wait", "wait", "north"],
    )
    assert "You now see a thief." in game.history[0].observation.text
    assert "The thief moves on." in game.history[1].observation.text
    assert "coin" in game.observation.things


def test_a_cue_is_heard_only_near_and_only_on_a_change():
    text = """
        rooms:
          hall: {exits: {north: {to: vault, if: stone on plate}, south: yard}}
          vault: {}
          yard: {}
        things:
          plate: {in: hall, surface: true}
          stone: {in: player, portable: true}
        cues: [{watch: stone on plate, if: player in hall, say: Click., undone: Clack.}]
    """
    game = played(text, "put stone on plate", "s", "n", "take stone")
    assert [t.observation.text.split("\n")[-1] for t in game.history] == [
        "Click.",
        "Exits: north.",
        "Exits: north, south.",
        "Clack.",
    ]


def test_searching_a_cover_reveals_what_it_hides():
    text = "things: {rug: {in: hall}, key: {hidden_by: rug, portable: true}}"
    assert codes(played(text, "take key", "look under the rug", "take key")) == [
        "unseen",
        "found",
        "taken",
    ]


def test_a_world_can_add_verbs_and_help_lists_them():
    text = """
        things: {dial: {in: hall, states: [low, high]}}
        verbs: {calibrate: [tune]}
        rules: [{when: calibrate dial, do: advance dial, say: "Now {dial.state}."}]
    """
    assert played(text, "tune the dial").observation.text == "Now high."
    assert played(text, "help").observation.text.endswith("also knows: calibrate.")


def test_links_are_derived_through_hidden_flags():
    linked = world("""
        rooms: {hall: {exits: {north: {to: vault, if: drained}}}, vault: {}}
        things: {valve: {in: hall}}
        flags: [drained]
        rules: [{when: turn valve, do: toggle drained}]
    """)
    assert linked.links == [("valve", "vault")]


JUGS = """
    win: big == 4 and big + small > big - small
    things:
      big-jug: {in: player, portable: true}
      three-pint-jug: {in: player, portable: true, also: [small]}
      spring: {in: hall, also: [water]}
    counters: {big: 5, small: 3, best: 9}
    verbs: {pour: [], stir: []}
    rules:
      - {when: [fill big-jug, fill big-jug with spring], do: set big to 5}
      - {when: empty three-pint-jug, do: subtract small from small}
      - {when: pour big-jug into three-pint-jug, do: transfer big to small, say: "{big} {small}"}
      - {when: stir big-jug with spring, do: set best to big + small + 3, say: "{best}"}
"""


def test_counters_do_arithmetic():
    assert len(solve(world(JUGS)).commands) == 6
    game = played(JUGS, "fill big jug", "pour big jug into small", "stir big jug with spring")
    assert [turn.observation.text for turn in game.history] == ["Done.", "2 3", "8"]


@pytest.mark.parametrize(
    "line",
    [
        "pour water from the big jug into the small jug",
        "empty big jug into the small one",
        "pour big into 3 pint jug",
    ],
)
def test_no_part_of_a_command_that_matters_is_left_out(line):
    assert played(JUGS, "fill big jug", line).observation.text == "2 3"


def test_a_verb_that_always_takes_two_things_asks_for_the_second():
    assert codes(played(JUGS, "stir big jug", "the spring")) == ["incomplete", "rule"]


def test_a_rule_moves_a_thing_along_open_ways_only():
    game = played(
        """
        rooms: {hall: {exits: {w: yard}}, yard: {exits: {w: {to: road, door: gate}}}, road: {}}
        things: {gate: {}, shadow: {in: hall}}
        rules: [{when: jump, do: move shadow to west, say: "{the shadow.room}"}]
        """,
        *["jump", "jump"],
    )
    assert [turn.observation.text for turn in game.history] == ["the Yard", "the Yard"]
