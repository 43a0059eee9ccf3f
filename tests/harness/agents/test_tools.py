import itertools
import json

from harness.protocol import Reply, ToolCall
from tests.support.players import Rooms, ScriptedModel, make, play

ids = itertools.count()


def calls(*named):
    made = (ToolCall(str(next(ids)), name, json.dumps(given)) for name, given in named)
    return Reply("", tool_calls=tuple(made))


def go(command):
    return calls(("command", {"command": command}))


def corridor():
    return Rooms(
        {
            "Hall": {"north": "Loft"},
            "Loft": {"south": "Hall", "east": "Roof"},
            "Roof": {"west": "Loft"},
        }
    )


def test_a_route_costs_a_turn_a_step_and_one_call():
    model, game = (
        ScriptedModel(go("north"), go("east"), calls(("route", {"room": "hall"}))),
        corridor(),
    )
    play(make("tools", model), game, 5)
    assert game.commands == ["north", "east", "west", "south", "wait"]
    assert len(model.requests) == 4
    assert "[Turn 3: west]" in model.last and "[Turn 4: south]" in model.last


def test_a_route_stops_where_exits_have_changed():
    model, game = (
        ScriptedModel(go("north"), go("east"), calls(("route", {"room": "Hall"}))),
        corridor(),
    )
    agent = make("tools", model)
    observation = play(agent, game, 2)
    del game.rooms["Loft"]["south"]
    play(agent, game, 2, observation)
    assert game.commands[2:] == ["west", "wait"]
    assert "did not go as mapped" in model.last


def test_no_route_is_invented_back_through_a_one_way_passage():
    model = ScriptedModel(go("down"), calls(("route", {"room": "Hall"})))
    game = Rooms({"Hall": {"down": "Pit"}, "Pit": {"east": "Hall"}})
    play(make("tools", model), game, 2)
    assert "no way there is known" in model.last


def test_notes_and_the_map_cost_no_turn_and_only_one_command_runs():
    first = calls(
        ("note", {"topic": "Plan", "text": "go up"}),
        ("command", {"command": "north"}),
        ("command", {"command": "east"}),
    )
    model, game = ScriptedModel(first, calls(("map", {}), ("recall", {}))), corridor()
    play(make("tools", model), game, 2)
    results = "\n".join(each.text for each in model.requests[-1].messages if each.role == "tool")
    assert game.commands == ["north", "wait"]
    assert "Not played" in results and "- plan: go up" in results
    assert "- Hall: north > Loft\n- Loft (you are here): south > Hall?, east > ?" in results


def test_looking_things_up_for_ever_is_bounded():
    model = ScriptedModel(rest=lambda request: calls(("map", {})))
    assert play(make("tools", model, lookups=2, reasks=1), corridor(), 1).outcome == "no_command"
    assert len(model.requests) == 4


def test_tools_can_be_switched_off():
    model = ScriptedModel(calls(("map", {})))
    play(make("tools", model, map=False, notes=False, require_tool=True), corridor(), 1)
    assert [tool.name for tool in model.requests[0].tools] == ["command", "route"]
    assert model.requests[0].require_tool and "no such tool" in model.last
