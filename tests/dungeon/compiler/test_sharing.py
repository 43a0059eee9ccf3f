from tests.support.games import played

ROOMS = """
    rooms:
      hall: {text: "{if inside}In{else}Out{end} {depth}.", exits: {north: yard}}
      yard: {text: "{if inside}In{else}Out{end} {depth}."}
    things: {stone: {in: player, portable: true}, stick: {in: player, portable: true}}
    conditions: {inside: player in hall}
    values: {depth: (if inside then 1 else 2)}
    rules:
      - {when: rub anything, say: "{The it}: {depth}."}
      - {when: jump, say: "{if inside}Ouch{else}Whee{end}."}
"""


def test_what_depends_on_the_room_or_the_thing_is_not_shared():
    game = played(ROOMS, "look", "rub stone", "north", "rub stick", "jump")
    said = [turn.observation.text.split("\n")[:2][-1] for turn in game.history]
    assert said == ["In 1.", "The stone: 1.", "Out 2.", "The stick: 2.", "Whee."]


def test_a_condition_is_not_shared_with_the_rooms_that_it_names():
    text = """
        rooms: {hall: {exits: {north: yard}}, yard: {exits: {north: lane}}, lane: {}}
        rules: [{when: jump, if: player in yard, say: Thud.}, {when: jump, say: Whee.}]
    """
    game = played(text, "jump", "north", "jump", "north", "jump")
    assert [turn.observation.text for turn in game.history[::2]] == ["Whee.", "Thud.", "Whee."]
