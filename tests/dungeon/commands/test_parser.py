import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dungeon.commands import words
from dungeon.commands.vocabulary import STANDARD
from dungeon.load import load
from tests.support.games import codes, played, world

HALL = world("""
    rooms:
      hall:
        text: Dusty barrels stand under a north arch.
        exits: {north: yard, east: {to: vault, door: door}, down: cellar}
      yard: {}
      vault: {}
      cellar: {}
    things:
      door: {name: oak door, locked_by: brass-key}
      brass-key: {in: player, portable: true}
      iron-key: {in: player, portable: true}
      handle: {in: player, portable: true}
      lens: {name: magnifying glass, in: player, portable: true}
      lamp: {in: hall, portable: true, light: unlit, also: [lantern, light]}
      ring: {in: hall, portable: true}
      crank: {in: hall, crank: {needs: handle}, text: It has a square socket.}
      panel: {in: hall}
      gong: {in: hall}
      ruby: {in: vault, portable: true}
    flags: [done]
    secrets: {code: "471", word: open sesame}
    rules:
      - {when: use lens on panel, do: set done}
      - {when: strike gong, do: set done}
      - {when: [say word, enter code on panel], do: set done}
""")

MEANINGS = {
    "go north": "n|N.|go through the north arch|head northward|walk to the north"
    "|take the north arch|> NORTH!|I'll go north (this should work)|move north"
    "|enter the northern passage",
    "go down": "d|descend|climb down|go downstairs|go down the stairs|take the stairs down",
    "take lamp": "pick up the lantern|pick the lamp up|GET  LAMP|please grab that old lamp"
    "|try to take the lamp|try taking the lamp|take lamp from the floor|take\xa0lamp",
    "light lamp": "turn on lamp|turn the lantern on|use lamp|carefully ignite the lamp",
    "drop handle": "put down handle|put the handle down|put handle on the floor|leave handle here",
    "put handle in crank": "put handle into crank|put handle on crank"
    "|attach the handle to the crank|use handle on crank|use handle with crank",
    "unlock oak door with brass key": "use brass key on door|put the brass key in the lock"
    "|use the brass key to unlock the door|unlock east door using brass|try brass key in door",
    "use magnifying glass on panel": "look at panel through the glass|hold glass up to the panel"
    "|focus the lantern's light on the panel with the magnifying glass|examine panel with glass"
    "|use panel with glass|look through glass at panel",
    "strike gong": "hit the gong|ring gong|use gong|bang on the gong|strike gong with handle",
    "say opensesame": 'say open sesame|say "Open, Sesame!" to the door|speak the words open sesame',
    "say 471": "enter 471|enter 4-7-1 on the panel|type 4 7 1|471|enter code four seven one",
    "examine gong": "x gong|look at the gong|look gong|take a closer look at the gong|check gong",
    "look": "l|look around|look around carefully",
    "inventory": "i|check inventory|take inventory",
}


@pytest.mark.parametrize(
    ("line", "meaning"), [(line, m) for m, lines in MEANINGS.items() for line in lines.split("|")]
)
def test_ordinary_phrasings_mean_what_they_say(line, meaning):
    game = played(HALL, line)
    assert [turn.action and HALL.command(turn.action) for turn in game.history] == [meaning]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["take lamp and ring"], ["taken", "taken"]),
        (["take lamp and light it, then n. s"], ["taken", "lit", "moved", "moved"]),
        (["take all except the ring", "drop everything but keys"], ["taken"] + ["dropped"] * 3),
        (["drop keys", "take them"], ["dropped", "dropped", "taken", "taken"]),
        (["put handle in crank", "turn it twice", "again"], ["put"] + ["turned"] * 3),
        (["put handle in crank", "turn handle"], ["put", "turned"]),
        (["x crank", "put handle in the socket"], ["examined", "put"]),
        (["drop key", "brass"], ["ambiguous", "dropped"]),
        (["drop key", "north"], ["ambiguous", "moved"]),
        (["unlock door"], ["unlocked"]),
        (
            ["drop keys", "unlock door", "brass"],
            ["dropped"] * 2 + ["incomplete", "taken", "unlocked"],
        ),
        (["attach handle", "set the panel to 471"], ["put", "rule"]),
        (["swap the lamp for the handle"], ["taken", "dropped"]),
        (["take key"], ["already"]),
        (["examine", "take", "ring"], ["looked", "incomplete", "taken"]),
        (["open door with brass key", "go through door"], ["unlocked", "opened", "moved"]),
        (["drop handle", "put handle in crank"], ["dropped", "taken", "put"]),
        (["n", "go back to the hall", "go to yard", "go back"], ["moved"] * 4),
        (["go to yard"], ["incomplete"]),
        (["x barrels", "take barrels", "eat lamp"], ["scenery", "scenery", "no_effect"]),
        (["take unicorn then north"], ["unseen"]),
        (["takelamp", "", "take all but"], ["unknown_verb", "empty", "not_understood"]),
        (["x" * 2001, "look. " * 51, "turn crank 999999 times"], ["too_long"] * 3),
        (["quit", "look"], []),
    ],
)
def test_each_action_in_a_line_is_one_turn(lines, expected):
    assert codes(played(HALL, *lines)) == expected


def test_a_rejection_says_which_part():
    assert "'frob'" in played(HALL, "frob the lamp").observation.text
    assert "'unicorn'" in played(HALL, "put handle in unicorn").observation.text
    assert "'it'" in played(HALL, "take lamp it").observation.text


@pytest.mark.parametrize(
    ("name", "typed"), [("handbell", "bell"), ("handbell", "hand bell"), ("hand bell", "handbell")]
)
def test_a_compound_is_known_by_its_parts(name, typed):
    text = f"things: {{it1: {{name: {name}, in: hall, portable: true}}}}"
    assert codes(played(text, f"take {typed}")) == ["taken"]


def test_a_wrong_adjective_is_answered_with_what_is_there():
    answer = played(HALL, "take green lamp").observation.text
    assert answer == "You see no 'green lamp' here, only the lamp."


def test_ambiguity_names_only_what_is_in_view():
    keys = """
        things:
          red-key: {in: hall}
          blue-key: {in: hall}
          gold-key: {in: hall, hidden: true}
    """
    question = played(keys, "x key").observation.text
    assert question == "Which do you mean: the red key or the blue key?"


@pytest.mark.parametrize("shape", ["{} ruby", "{} lamp with ruby", "{} ruby on lamp", "ruby"])
def test_an_unseen_thing_gets_the_same_reply_as_one_that_does_not_exist(shape):
    for verb in STANDARD:
        line = shape.format(verb)
        real, unreal = (
            played(HALL, text).observation for text in (line, line.replace("ruby", "zog"))
        )
        assert real._replace(text=real.text.replace("ruby", "zog")) == unreal


def test_the_whole_vocabulary_gets_an_answer():
    for verb in STANDARD:
        for rest in "", "lamp", "all", "it", "door with brass key", "north", "handle in crank":
            assert played(HALL, f"{verb} {rest}").observation.text, (verb, rest)


KNOWN = sorted({*STANDARD, *words.PREPOSITIONS, *words.ARTICLES, *words.FILLERS, *words.PRONOUNS})
NOUNS = ["torch", "plaque", "north", "all", "but", "and", "then", ",", ".", '"', "again", "3 times"]
sentences = st.lists(st.sampled_from(KNOWN) | st.sampled_from(NOUNS), max_size=8).map(" ".join)
THREE_KEYS = load("three-keys")


@settings(max_examples=400)
@given(st.lists(sentences | st.text(), max_size=6))
def test_no_text_raises_and_every_line_costs_a_turn(lines):
    game = played(THREE_KEYS)
    for line in lines:
        turns = game.turns
        assert game.step(line).text
        assert game.turns > turns or game.outcome == "quit"
