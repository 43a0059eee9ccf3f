from harness.agents.llm.logbook import lost_entries
from harness.protocol import Reply, Usage
from tests.support.players import Rooms, ScriptedModel, make, play

FIRST = "Places\n- Hall: north to Loft\n- Loft: bare\nClues\n- scrawl: ASH\nTo do\n- go up"
LOSSY = "Places\n- Hall: north to Loft\n- Loft: nothing here"


def game():
    return Rooms({"Hall": {"north": "Loft"}, "Loft": {"south": "Hall"}})


def test_play_restarts_from_the_log_and_the_current_room():
    model = ScriptedModel("<planning>try up</planning>\n> north", "> jump", FIRST)
    play(make("journal", model, every=2), game(), 3)
    assert "try up" in model.requests[2].messages[0].text
    assert len(model.requests[3].messages) == 1
    assert FIRST in model.last and "Exits: south." in model.last and "jump" in model.last
    assert "Exits: north." not in model.last


def test_a_rewrite_that_loses_an_entry_is_asked_for_again_and_then_mended():
    model = ScriptedModel("> north", FIRST, "> look", LOSSY, LOSSY)
    agent = make("journal", model, every=1)
    play(agent, game(), 3)
    assert "left these out. Include them:\n- scrawl: ASH" in model.requests[4].messages[0].text
    assert "- scrawl: ASH" in model.last and "go up" not in model.last
    assert {"turn": 2, "kind": "journal_lost", "entries": ["scrawl: ASH"]} in agent.events


def test_a_visited_room_must_be_in_the_log():
    model = ScriptedModel("> north", "- Hall: bare", FIRST)
    agent = make("journal", model, every=1)
    play(agent, game(), 2)
    assert agent.events[0]["entries"] == ["Loft"]


def test_corrections_and_rewording_are_not_losses():
    old = "## Things\n* brass cup: on the shelf\n1. the well is dry and very deep\n**To do**\n- dig"
    assert lost_entries(old, "- Brass cup (carried): dented\n- Well is very deep and dry") == []
    assert lost_entries(old, "- tin cup: here\n- well is dry, very deep") == [
        "brass cup: on the shelf"
    ]


def test_the_log_is_rewritten_near_the_context_limit():
    large = Reply("> look", usage=Usage(input_tokens=900))
    agent = make("journal", ScriptedModel("> north", large, FIRST), context_tokens=1000)
    play(agent, game(), 3)
    assert agent.events == [{"turn": 2, "kind": "journal"}]


def test_a_failed_rewrite_forgets_nothing():
    model = ScriptedModel("> north", "", Reply("Pla", ending="cut_off"))
    play(make("journal", model, every=1), game(), 2)
    assert len(model.requests[-1].messages) == 3


def test_the_saved_journal_has_the_turns_since_the_last_rewrite():
    agent = make("journal", ScriptedModel("> north", "> look", FIRST, "> jump", "> sing"), every=2)
    play(agent, game(), 4)
    saved = agent.notes()["journal"]
    assert saved.startswith(FIRST) and "jump" in saved and "sing" in saved
