import random
from contextlib import closing

import pytest

from harness.agents.mapping.atlas import Atlas
from harness.agents.mapping.directions import direction_of
from harness.protocol import Observation
from harness.stories.game import StoryGame
from harness.stories.source import story_file
from tests.support.players import Rooms, ScriptedModel, make
from tests.support.stories import compile_story


def walk(game, commands, atlas=None):
    if atlas is None:
        atlas = Atlas()
        atlas.observe(None, game.observation)
    for command in commands:
        atlas.observe(command, game.step(command))
    return atlas


def exits(atlas):
    return {room["label"]: room["exits"] for room in atlas.snapshot()["rooms"]}


@pytest.mark.parametrize(
    "command", ["n", "Go North.", "go through the north arch", "walk northward"]
)
def test_ways_to_say_a_direction(command):
    assert direction_of(command) == "north"


def test_a_row_of_alike_rooms_is_told_apart():
    game = Rooms(
        {
            "Gate": {"north": "Maze1"},
            "Maze1": {"north": "Maze2", "south": "Gate"},
            "Maze2": {"north": "Yard", "south": "Maze1"},
            "Yard": {"south": "Maze2"},
        }
    )
    assert exits(walk(game, ["north"] * 3 + ["south"] * 3)) == {
        "Gate": {"north": "Maze #1"},
        "Maze #1": {"north": "Maze #2", "south": "Gate"},
        "Maze #2": {"north": "Yard", "south": "Maze #1"},
        "Yard": {"south": "Maze #2"},
    }


def test_a_dropped_thing_marks_a_room():
    ring = {f"Maze{n}": {"east": f"Maze{(n + 1) % 3}"} for n in range(3)}
    game = Rooms({"Gate": {"down": "Maze0"}, **ring}, {"Gate": ["coin"]})
    atlas = walk(game, ["down", "drop coin", "east", "east", "east"])
    assert exits(atlas)["Maze #3"] == {"east": "Maze #1"}


@pytest.mark.parametrize("seed", range(8))
def test_the_map_of_a_twisted_maze_agrees_with_every_move_made(seed):
    lots, moves = random.Random(seed), ["north", "east", "up"]
    names = [f"Maze{n}" for n in range(5)]
    rooms = {name: {move: lots.choice(names) for move in moves} for name in names}
    for name, following in zip(names, [*names[1:], "Gate"], strict=True):
        rooms[name][lots.choice(moves)] = following
    game = Rooms({"Gate": {"down": "Maze0"}, **rooms})
    atlas, trail = walk(game, []), []
    for _ in range(200):
        move = lots.choice(list(game.rooms[game.at]))
        walk(game, [move], atlas)
        trail.append((move, game.observation.room))
    place = atlas.places[0]
    for move, name in trail:
        place = place.leads[move]
        assert place.name == name
    assert len(atlas.places) < 25


def test_a_room_first_met_in_the_dark_gets_its_name_when_lit():
    atlas = Atlas()
    atlas.observe(None, Observation("Hall", "Hall", ("down",)))
    atlas.observe("down", Observation("Darkness", "Darkness"))
    atlas.observe("light lamp", Observation("Cellar", "Cellar", ("up",)))
    atlas.observe("extinguish lamp", Observation("Darkness", "Darkness"))
    atlas.observe("up", Observation("Hall", "Hall", ("down",)))
    atlas.observe("down", Observation("Darkness", "Darkness"))
    assert exits(atlas) == {"Hall": {"down": "Cellar"}, "Cellar": {"up": "Hall"}}
    assert atlas.here.name == "Cellar"


def test_a_room_whose_exits_change_stays_one_room():
    game = Rooms({"Hall": {"north": "Drum"}, "Drum": {"south": "Hall", "east": "Hall"}})
    atlas = walk(game, ["north", "east"])
    game.rooms["Drum"] = {"south": "Hall", "west": "Hall"}
    drum = walk(game, ["north"], atlas).snapshot()["rooms"][1]
    assert len(atlas.places) == 2 and drum["shut"] == ["east"] and drum["exits"]["west"] is None


def test_a_status_line_does_not_turn_a_failed_move_into_a_passage():
    atlas = Atlas()
    atlas.observe(None, Observation("Hall\nBare.", "Hall"))
    atlas.observe("north", Observation("You can't go that way.", "Hall"))
    assert exits(atlas) == {"Hall": {}}


def test_an_exit_that_is_listed_as_barred_is_shut_until_the_list_changes():
    atlas = Atlas()
    atlas.observe(None, Observation("Hall\nExits: up.", "Hall", ("up",)))
    atlas.observe("up", Observation("Loft\nExits: down.", "Loft", ("down",)))
    atlas.observe("down", Observation("Hall\nExits: up (rubble).", "Hall", ("up",)))
    hall = atlas.snapshot()["rooms"][0]
    assert hall["shut"] == ["up"] and hall["labels"] == {"up": "rubble"}
    atlas.observe("dig", Observation("Done.\nExits: up.", None, ("up",)))
    assert atlas.snapshot()["rooms"][0]["shut"] == []


def test_a_story_s_unnamed_dark_room_is_mapped_once_it_is_lit():
    atlas = Atlas()
    atlas.observe(None, Observation("Hall", "Hall"))
    atlas.observe("down", Observation("It is pitch black."))
    atlas.observe("turn on lamp", Observation("Cellar\nDamp.", "Cellar"))
    assert exits(atlas)["Hall"] == {"down": "Cellar"} and not atlas.places[0].blocked


def test_a_route_is_walked_in_a_real_story(tmp_path):
    model = ScriptedModel("> north", "> d", "<route>kitchen</route>")
    agent = make("hypothesis", model)
    with closing(StoryGame(story_file(compile_story("cellar.z5", tmp_path)))) as game:
        seen = game.observation
        for _ in range(3):
            seen = game.step(agent.act(seen))
    assert seen.room == "Kitchen"
    assert agent.notes()["map"]["rooms"][0]["shut"] == ["north"]
