import itertools
import json

import pytest

from harness.protocol import Observation
from tests.support.players import Rooms, ScriptedModel, make, play, size

IDEA = """<hypothesis>
claim: The tap fills the basin
test: turn the tap; go north
prediction: The basin is wet.
cause: tap
action: turn
effect: basin
</hypothesis>
"""


def game():
    return Rooms(
        {"Hall": {"north": "Loft"}, "Loft": {"south": "Hall"}},
        {"Hall": ["brass tap"], "Loft": ["basin"]},
    )


def run(*replies, **options):
    model = ScriptedModel(*replies)
    agent = make("hypothesis", model, **options)
    play(agent, game(), len(replies) + 1)
    return agent.notes(), model


TESTED = (IDEA + "> turn brass tap", "> look", "> north")


def test_a_verdict_is_asked_for_once_the_test_has_run():
    notes, model = run(*TESTED)
    asked = ["The test of H1 has run" in each.messages[-1].text for each in model.requests]
    assert asked == [False, False, False, True]
    assert notes["hypotheses"][0]["evidence"] == [1, 3]
    assert notes["hypotheses"][0]["about"] == ["brass tap"]


def test_confirming_draws_the_link_and_refuting_takes_it_away():
    confirm = "<verdict>H1 confirmed: wet</verdict>\n> look"
    notes, _ = run(*TESTED, confirm)
    assert [(each["cause"], each["effect"], each["turn"]) for each in notes["links"]] == [
        ("brass tap", "basin", 3)
    ]
    notes, _ = run(*TESTED, confirm, "<verdict>H1 refuted: dry on turn 4</verdict>\n> look")
    assert notes["links"] == [] and notes["hypotheses"][0]["evidence"] == [1, 3, 4]


def test_a_prediction_must_come_before_its_evidence():
    notes, model = run("> look", IDEA + "<verdict>H1 confirmed: turn 1</verdict>\n> look")
    assert notes["hypotheses"][0]["status"] == "open" and "no turn has passed" in model.last
    notes, _ = run(
        "> look", IDEA + "> look", "<verdict>H1 confirmed: turns 1, 99</verdict>\n> look"
    )
    assert notes["hypotheses"][0]["evidence"] == [2]


def test_a_link_to_something_unseen_is_refused():
    notes, model = run("<link>cause: tap | action: turn | effect: Loft</link>\n> look")
    assert notes["links"] == [] and "`Loft` does not pick out" in model.last


def test_a_refuted_idea_stays_in_view_and_is_not_taken_again():
    replies = (*TESTED, "<verdict>H1 refuted: dry</verdict>\n> look", IDEA + "> look", "> look")
    notes, model = run(*replies, window=3)
    assert (
        len(notes["hypotheses"]) == 1 and "which you refuted" in model.requests[5].messages[-1].text
    )
    assert "H1: The tap fills the basin" in model.last
    assert "fills the basin" not in run(*replies, window=3, refuted=False, ledger=False)[1].last


@pytest.mark.parametrize(
    "entry",
    [
        '<hypothesis>{"claim": "c", "test": ["look"], "prediction": "p"}</hypothesis>',
        '<hypothesis claim="c" test="look" prediction="p"/>',
        "<HYPOTHESIS>\n- **Claim:** c\n- **Test:** `look`\n- **Prediction:** p\n",
        "<hypothesis>claim: c | test: look | predict: p</hypothesis>",
        "<hypothesis><claim>c</claim><test>look</test><prediction>p</prediction></hypothesis>",
    ],
)
def test_entries_are_read_in_the_forms_that_models_use(entry):
    (found,) = run(entry + "<command>look</command>")[0]["hypotheses"]
    assert (found["claim"], found["test"], found["prediction"]) == ("c", ["look"], "p")


def test_entries_and_planning_never_reach_the_game():
    world = game()
    reply = "<planning><note>a: b</note></planning><hypothesis>\naction: turn\n</hypothesis>\nnorth"
    agent = make("hypothesis", ScriptedModel(reply))
    play(agent, world, 1)
    assert world.commands == ["north"] and agent.notes()["notes"] == {}


@pytest.mark.parametrize("changes", [True, False])
def test_what_differs_on_returning_is_shown(changes):
    model, world = ScriptedModel("> north", "> south"), game()
    agent = make("hypothesis", model, changes=changes)
    observation = play(agent, world, 1)
    world.rooms["Hall"]["up"] = "Loft"
    play(agent, world, 2, observation)
    assert ("Before: Exits: north.\nNow: Exits: north, up." in model.last) == changes


def test_a_changed_reply_to_the_same_command_is_shown():
    model = ScriptedModel(rest="> read dial")
    agent = make("hypothesis", model)
    for text in ("Hall", "A dial. It shows 1.", "A dial. It shows 2."):
        agent.act(Observation(text))
    assert "on turn 1.\nBefore: It shows 1.\nNow: It shows 2." in model.last


def test_a_route_is_walked_without_calls():
    model, world = ScriptedModel("> north", "<route>Cave</route>", "<route>Hall</route>"), game()
    play(make("hypothesis", model), world, 2)
    assert world.commands == ["north", "south"] and "does not name one visited room" in model.last


@pytest.mark.parametrize(
    ("switch", "sign"),
    [
        ("ledger", "<hypothesis>"),
        ("ledger", "H1"),
        ("verdicts", "has run"),
        ("refuted", "## Refuted"),
        ("graph", "->"),
        ("map", "north > Loft"),
        ("routes", "<route>"),
        ("notes", "remember me"),
        ("record", "`turn brass tap`"),
    ],
)
def test_each_aid_can_be_switched_off(switch, sign):
    last = "<verdict>H1 refuted</verdict><link>cause: tap | effect: Loft</link><note>a: remember me"

    def told(on):
        _, model = run(*TESTED, last + "\n> look", window=4, **{switch: on})
        texts = [m.text for each in model.requests for m in each.messages if m.role == "user"]
        return model.requests[0].system + "".join(texts)

    assert sign in told(True) and sign not in told(False)


def test_context_stays_bounded_however_much_is_recorded():
    count = itertools.count()

    def reply(request):
        n = next(count)
        return (
            f"<hypothesis>claim: idea {n} {'x' * 200} | test: poke {n} | prediction: p</hypothesis>"
            f"<verdict>H{n} {['refuted', 'confirmed', 'open'][n % 3]}</verdict>"
            f"<note>topic {n}: {'y' * 200}</note>"
            f"<command>{'east' if n % 2 else f'poke {n}'}</command>"
        )

    names = ["".join(letters) for letters in itertools.product("ABCDEFGH", repeat=3)]
    world = Rooms({one: {"east": other} for one, other in itertools.pairwise(names)})
    model = ScriptedModel(rest=reply)
    agent = make("hypothesis", model, window=10, digest=8000)
    play(agent, world, 600)
    sizes = [size(request) for request in model.requests]
    assert max(sizes[400:]) < 1.02 * max(sizes[:200]) < 22_000
    assert len(json.loads(json.dumps(agent.notes()))["hypotheses"]) == 600


def test_in_a_story_the_ends_of_a_link_are_words_that_it_printed():
    link = "<link>cause: the lever | effect: {}</link>"
    agent = make("hypothesis", ScriptedModel(link.format("dam") + link.format("troll") + "\n> up"))
    agent.act(Observation("Lobby\nA lever overlooks the dam.", "Lobby"))
    assert [each["effect"] for each in agent.notes()["links"]] == ["dam"]
