"""What engine 2 understands beyond engine 1, and that it drops nothing in silence."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dungeon.commands import vocabulary
from dungeon.commands.versions import LATEST
from dungeon.engine.game import Game
from dungeon.load import load
from tests.released.make_engine import FOLDER, random_lines
from tests.released.make_engine import played as answers
from tests.support.games import codes, played, world

STUDY = world("""
    start: study
    rooms:
      study:
        text: A bench stands by the wall, beside a rug.
        exits: {north: porch, east: {to: vault, door: door}, down: cellar}
      porch: {exits: {north: lane}}
      lane: {}
      vault: {}
      cellar: {}
    things:
      door: {name: oak door, locked_by: brass-key}
      brass-key: {in: player, portable: true}
      clay-cup: {in: shelf, portable: true}
      tin-cup: {in: study, portable: true}
      letter: {in: study, portable: true, read: Gone fishing.}
      torch: {in: study, portable: true, light: unlit}
      watch: {name: pocket watch, in: study, portable: true}
      shelf: {in: study, surface: true}
      trunk: {in: study, container: true, open: false}
      rug: {in: study, scenery: true}
      pin: {hidden_by: rug, portable: true}
      crank: {in: study, crank: true}
      safe: {in: study}
      lever: {in: study, states: [up, down]}
      prism: {in: study, states: [flat, tilted, upright, left]}
      valve: {in: study, states: [shut, ajar, wide]}
      bead: {in: study, portable: true, states: [green, amber]}
      disc: {in: study, portable: true, properties: {hue: white}, shown: [hue]}
    properties: {hue: [white, orange, black]}
    flags: [done]
    secrets: {code: "205", word: tolrik}
    rules:
      - {when: pull lever, do: advance lever}
      - {when: turn prism, do: advance prism}
      - {when: turn valve, if: valve is shut, do: advance valve}
      - {when: turn valve, say: It sticks.}
      - {when: rub bead, do: advance bead}
      - {when: rub disc, do: advance disc.hue}
      - {when: [say word, say code], do: set done}
""")

MEANINGS = {
    "take letter; read letter": "take and read the letter|pick up the letter and read"
    "|grab the letter and then carefully read it|First, take the letter. Next, read it."
    "|take the letter before reading it"
    "|1. take letter, read it, please",
    "unlock oak door with brass key; open oak door": "unlock and open door"
    "|unlock and open the door with the key|with the key, unlock the door and open it"
    "|open the door after unlocking it",
    "unlock oak door with brass key": "apply key to door|put the key in the lock and turn it"
    "|try each key on the door|using my key, unlock the door"
    "|unlock the top lock on the door with the key"
    "|see if the key fits the door|take out the key and unlock the door",
    "open trunk; search trunk": "open and search the trunk|open the trunk and look inside",
    "take letter": "pickup letter|could you take the letter?|I'd like to take the letter"
    "|OK, take the letter|I'm taking the letter|I took the letter|pocket the letter"
    "|put the letter in my pocket|add letter to inventory|bend down and pick up the letter"
    "|go get the letter|lift the letter|take the letter, please|take the letter very gingerly"
    "|take the letter in the study|take the letter with me",
    "take clay cup": "take the cup on the shelf|take the cup that is on the shelf"
    "|pull the clay cup off the shelf|take everything from the shelf|take what is on the shelf",
    "take letter; take pocket watch": "take the letter and pocket watch"
    "|take the letter as well as the watch",
    "take clay cup; take tin cup": "take the two cups|take the clay cup, then the tin one"
    "|take the clay and tin cups|take the tin cup after the clay one",
    "take tin cup; put tin cup on shelf": "move the tin cup from the floor onto the shelf",
    "search trunk": "look through the trunk",
    "turn prism; turn prism": "turn the prism upright|make the prism upright|prism to upright"
    "|turn prism so it's upright|rotate prism to upright position",
    "take bead": "take green bead|take the green one|take bead (green)",
    "take disc": "take the white disc",
    "drop brass key": "let go of the key|let the key go|throw away the key|set the key aside"
    "|remove key from inventory|leave the key in the study|drop everything I am carrying"
    "|drop the key next to the trunk|toss the key on the floor|drop it all",
    "examine torch": "re-examine the torch|reexamine torch|lookat torch|double-check the torch"
    "|what is the torch?|is the torch lit?|show me the torch"
    "|check how the torch works|tell me about the torch|examine the unlit torch"
    "|inspect the torch more closely|examine the top of the torch|look at the torch in detail",
    "read letter": "what does the letter say?|see what's written on the letter",
    "search rug": "peek under the rug|what's under the rug?|is there anything beneath the rug",
    "open trunk; close trunk": "open the trunk and shut the lid",
    "rub bead": "wipe the grime off the bead|rub the bead clean",
    "move rug": "lift up the rug",
    "turn crank": "what happens if I turn the crank?|one more turn of the crank"
    "|might as well give the crank another go|advance the crank by one notch",
    "light torch": "turnon torch|set the torch alight|turn on the light|torch on",
    "pull lever": "interact with lever|give the lever a good tug|walk up to the lever and pull it"
    "|grab the lever and pull it|reach out and pull the lever|pull the lever down"
    "|pull the lever on the wall|lower the lever|throw the lever",
    "turn crank; turn crank": "turn the crank twice clockwise|give the crank two turns"
    "|turn crank x2|turn the crank (twice)|turn the crank two notches|turn crank, do it again",
    "look": "where am I?|examine room|look around the room|examine the study|what do I see"
    "|describe my surroundings|which way can I go?|list the exits|search the area",
    "inventory": "what am I carrying?|what do I have|examine inventory|check my pockets"
    "|who am I|x me|show me my inventory|what's in my bag?|am I holding anything?",
    "wait": "do nothing|pass|stand still|wait and see|wait here patiently|skip my turn",
    "wait; wait; wait": "wait 3|wait for three turns",
    "help": "what can I do?|list commands|I need help",
    "listen": "what do I hear?|listen to the room|keep quiet and listen|can I hear anything?",
    "go north": "gonorth|let's go north|try north|make my way north|take the north archway"
    "|to the north|head due north|go north to the porch|northbound|walk north again"
    "|try going north|carry the key north|leave the letter and go north",
    "go north; go north": "n n|north, north|go north and keep going north|go north twice"
    "|north then continue onward",
    "go north; go south": "north and retrace my steps|n. go back the way I came"
    "|n. return to the previous room",
    "go down": "take the stairs|go down to the cellar|jump down",
    "say 205": "try 205|punch in 205|use the code 205|open the safe with 205|the code is 205"
    "|type 205 and press enter|enter the combination 2-0-5|say 'two zero five'"
    "|the dials would read 2 0 5",
    "open trunk": "ease the trunk open|let me see if I can get that trunk open"
    "|have a go at opening the trunk|I kneel by the trunk and lift its lid|the trunk needs opening"
    "|My plan is to open the trunk|open the trunk thx",
    "turn prism; pull lever": "turn prism to tilted and lever to down",
    "turn crank; turn crank; turn prism": "turn the crank twice and the prism once",
    "examine clay cup; take tin cup": "look at the clay cup and take the other cup",
    "take tin cup": "take the last cup|take the second cup",
    "touch lever": "run a finger along the lever|lay my palm on the lever",
    "examine lever": "cast an eye over the lever|have a shufti at the lever"
    "|how does the lever look?|what position is the lever in?"
    "|I'd like a closer look at my trusty lever",
    "take letter; go north": "1. take letter 2. go north|1) get letter 2) n"
    "|having taken the letter, mosey north|before heading north, grab the letter",
    "say tolrik": "say the magic word tolrik|say to the oak door tolrik|try the password tolrik"
    "|call out tolrik|please say tolrik out loud",
}


def meant(game):
    return "; ".join(game.world.command(t.action) if t.action else t.code for t in game.history)


def test_natural_phrasings_mean_what_they_say_and_leave_nothing_over():
    wrong = {}
    for meaning, lines in MEANINGS.items():
        for line in lines.split("|"):
            game = played(STUDY, line)
            if meant(game) != meaning or "Ignored" in game.observation.text:
                wrong[line] = meant(game), game.observation.text[-40:]
    assert not wrong, "\n".join(map(str, wrong.items()))


@pytest.mark.parametrize(
    ("line", "meaning", "ending"),
    [
        ("pull the lever to open the door", "pull lever", "(Ignored: 'to open the door'.)"),
        ("take letter (it may help)", "take letter", "(Ignored: 'it may help'.)"),
        ("It's dark. Light the torch.", "light torch", "(Ignored: 'it is dark'.)"),
        ("take letter but not the torch", "take letter", "(Ignored: 'but not the torch'.)"),
        ("The crank might help. Turn it.", "turn crank", "(Ignored: 'the crank might help'.)"),
        ("North is shut, so go down", "go down", "(Ignored: 'north is shut'.)"),
        ("take torch before it gets dark", "take torch", "(Ignored: 'before it gets dark'.)"),
        ("I'm lost, so go down", "go down", "(Ignored: 'im lost'.)"),
        ("I think not. Pull lever.", "pull lever", "(Ignored: 'i think not'.)"),
        ("pull lever and see if the rug stirs", "pull lever", "'see if the rug stirs'.)"),
        ("Step 1: pull lever", "pull lever", "(Ignored: 'step 1'.)"),
        ("pull lever - that should do it", "pull lever", "(Ignored: 'that should do it'.)"),
        ("pull lever. If it sticks, push it", "pull lever", "'if it sticks' and 'push it'.)"),
        ("I'll read the letter before pulling the lever", "read letter", "pulling the lever'.)"),
        ("open the door by pulling the lever", "pull lever", "(Ignored: 'open the door'.)"),
        ("I don't need the key, drop it", "drop brass key", "'i dont need the key'.)"),
        ("give up for now and go north", "go north", "Exits: north, south."),
        ("examine the letter and the bench", "examine letter; scenery", "already shows."),
        ("I need to see the porch, so go north", "go north", "'i need to see the porch'.)"),
        ("pull lever, I want to count the clicks", "pull lever", "'i want to count the clicks'.)"),
        ("Guessing would be silly. Pull lever.", "pull lever", "'guessing would be silly'.)"),
        ("East and south are shut. Pull lever.", "pull lever", "'east and south are shut'.)"),
        ("My next action is to go", "unknown_verb", "Try 'help'."),
        ("don't go north", "unknown_verb", "Try 'help'."),
        ("frob the lever and go north", "unknown_verb", "(The rest of the line was not played.)"),
        ("take the iron key", "unseen", "only the brass key."),
        ("push the door button", "unseen", "You see no 'door button' here."),
        (
            "pull lever, then look at the bench and push it",
            "pull lever; scenery; scenery",
            "nowhere.",
        ),
        ("wait for the ferry", "wait", "(Ignored: 'for the ferry'.)"),
        ("go north take hat", "go north; unseen", "You see no 'hat' here."),
        ("drop key in the well", "unseen", "You see no 'well' here."),
        ("take hat and go north", "unseen", "(The rest of the line was not played.)"),
        ("enter the kitchen", "incomplete", "such as 'north'."),
    ],
)
def test_what_is_not_played_is_named(line, meaning, ending):
    game = played(STUDY, line)
    assert (meant(game), game.observation.text[-len(ending) :]) == (meaning, ending)


def test_a_line_that_grows_past_the_limit_says_so():
    game = played(STUDY, "x all. " * 5)
    assert game.turns == 50
    assert game.observation.text.endswith("not played.)")


PLAIN = ["north", "go down", "take letter", "drop key", "put key on shelf", "wait", "i", "look"]
PLAIN += ["open trunk", "pull lever", "turn prism", "x torch", "take all", "listen", "go to door"]
LINKS = ["", "and", ",", "then", "with", "to", "from", "in", "on", "for", "except", "so", "near"]


def test_a_stray_word_is_never_dropped_in_silence():
    for command, link in product(PLAIN, LINKS):
        game = played(STUDY, f"{command} {link} zorp")
        assert "zorp" in game.observation.text or game.history[-1].rejected, (command, link)


@pytest.mark.parametrize(
    ("line", "turns", "ending", "holds"),
    [
        ("turn prism to upright", 2, "Done.", "prism is upright"),
        ("set the prism to the tilted position", 1, "Done.", "prism is tilted"),
        ("rotate prism until it is upright", 2, "Done.", "prism is upright"),
        ("turn the prism left", 3, "Done.", "prism is left"),
        ("set lever to down", 1, "Done.", "lever is down"),
        ("rub disc to black", 2, "Done.", "disc.hue == black"),
        ("push lever up", 1, "The lever is up already.", "lever is up"),
        ("turn prism to flat", 1, "The prism is flat already.", "prism is flat"),
        ("turn valve to wide", 2, "does not reach 'wide' that way.)", "valve is ajar"),
        ("turn prism to purple", 4, "does not reach 'purple' that way.)", "prism is flat"),
    ],
)
def test_a_position_is_reached_a_turn_at_a_time_or_the_game_says_why_not(
    line, turns, ending, holds
):
    game = played(STUDY, line)
    assert (game.turns, game.observation.text[-len(ending) :]) == (turns, ending)
    assert STUDY.test(holds, game.state)


def test_a_thing_answers_to_how_it_looks_now():
    game = played(STUDY, "rub bead", "rub disc", "look")
    assert "a bead (amber) and an orange disc" in game.observation.text
    for line in "x green bead", "x white disc", "x amber bead", "x orange disc":
        game.step(line)
    assert codes(game)[3:] == ["unseen", "unseen", "examined", "examined"]
    assert game.observation.text == "The disc is orange."


def test_a_thing_is_put_back_where_it_was():
    assert meant(played(STUDY, "take clay cup", "put it back")).endswith("put clay cup on shelf")


def test_a_number_that_the_room_shows_can_be_asked_for():
    model = """
        rooms: {hall: {text: "Dials: moon {phase}."}}
        things: {moon-crank: {in: hall}, sun-crank: {in: hall}}
        counters: {phase: {max: 4, wraps: true}}
        rules: [{when: turn moon-crank, do: add 1 to phase}]
    """
    assert meant(played(model, "set moon to 3")) == "; ".join(["turn moon crank"] * 3)
    assert meant(played(model, "move the moon disc")) == "unseen"


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("open the second door", "open door 2"),
        ("try door number three", "use door 3"),
        ("I'll go with door one", "open door 1"),
        ("door 2", "open door 2"),
        ("cross the bridge", "go east"),
        ("walk through the gate", "go north"),
        ("knock on the oak chest", "strike oaken chest"),
        ("inspect the aluminum ingot", "examine aluminium ingot"),
        ("plonk the ingot on the chest", "put aluminium ingot on oaken chest"),
        ("lower the ingot onto the chest", "put aluminium ingot on oaken chest"),
    ],
)
def test_what_the_room_shows_settles_the_meaning(line, meaning):
    lobby = """
        rooms:
          hall:
            text: A rope bridge leads east.
            exits: {east: ledge, north: {to: lane, if: "false", blocked: Shut., label: shut gate}}
          ledge: {}
          lane: {}
        things:
          door-1: {in: hall}
          door-2: {in: hall}
          door-3: {in: hall}
          oaken-chest: {in: hall, surface: true}
          aluminium-ingot: {in: player, portable: true}
    """
    assert meant(played(lobby, line)) == meaning


@pytest.mark.parametrize("part", ["n ", "it is so ", "if ill ", "my plan is to be ", "take a and "])
@pytest.mark.parametrize("length", [200, 2000])
def test_a_line_of_phrases_within_phrases_gets_an_answer(part, length):
    assert played(STUDY, (part * length)[:length]).turns


LINES = [line.split() for lines in MEANINGS.values() for line in lines.split("|")]


@settings(max_examples=300)
@given(st.sampled_from(LINES), st.sampled_from(LINES), st.integers(0, 6), st.integers(0, 6))
def test_spliced_sentences_always_get_an_answer_and_cost_a_turn(one, other, end, start):
    game = played(STUDY, " ".join([*one[:end], *other[start:]]))
    assert game.turns and game.observation.text


def test_a_word_claimed_by_two_verbs_is_refused(monkeypatch):
    monkeypatch.setattr(vocabulary, "VERBS", [*vocabulary.VERBS, vocabulary.Verb("wipe", {2: ""})])
    with pytest.raises(ValueError, match="'wipe' is claimed by both 'rub' and 'wipe'"):
        vocabulary.words_of(LATEST)


def test_the_short_cut_for_nearly_plain_lines_changes_no_answer(monkeypatch):
    museum = load(FOLDER / "museum.yaml")

    def games():
        return [answers(Game(museum), random_lines(seed)) for seed in range(10)]

    quick = games()
    monkeypatch.setattr(Game, "_nearly_plain", lambda game, line: None)
    assert games() == quick
