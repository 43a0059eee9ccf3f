import pytest

from dungeon.errors import InputError
from dungeon.load import load, loads
from tests.support.games import problems, world


def test_every_mistake_is_reported_at_once_with_its_place_and_a_fix():
    found = problems("""
        rooms:
          hall:
            txt: A hall.
            exits: {north: celar, nroth: cellar}
          cellar: {dark: true}
          cellar: {}
        things:
          lamp: {in: hall, portable: maybe}
          gong: {in: hall, text: "Beside {the lmap}."}
        rules:
          - when: strike gnog
            if: player in atic and gong.lit
            do: reveel gong
    """)
    assert found == [
        "3:5: unknown key 'txt'; did you mean 'text'?",
        "4:20: no room 'celar'; did you mean 'cellar'?",
        "4:27: no direction 'nroth'; did you mean 'north'?",
        "6:3: 'cellar' is already given on line 5; keep one",
        "8:30: 'portable' takes true or false",
        "9:35: nothing is called 'lmap'; did you mean 'lamp'?",
        "11:18: no thing 'gnog'; did you mean 'gong'?",
        "12:19: no room 'atic'; choose from cellar, hall",
        "12:28: 'gong' has no such state; give it 'light: unlit'",
        "13:9: no effect 'reveel'; did you mean 'reveal'?",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("format: 2", "format 2 is unknown"),
        ("start: hal", "did you mean 'hall'"),
        ("win: player in", "ends too soon"),
        ("win: player inhall", "'inhall' is not expected"),
        ("win: reveal hall", "not expected"),
        ("rooms: {hall: {text: Cold, wet stone.}}", "put text with a comma in quotes"),
        ("rooms:\n  hall:\n    text: {The lamp} glows", "in quotes"),
        ("rooms:\n\thall: {}", "not tabs"),
        ("rooms: {hall: {}, big hall: {}}", "try 'big-hall'"),
        ("rooms: {hall: {}, north: {}}", "a word of the rule language"),
        ("rooms: {hall: {text: '{if dark}x'}}", "needs an {end}"),
        ("rooms: {hall: {dark: dark}}", "depend on itself"),
        ("rooms: {hall: {exits: {n: a}}, a: {exits: {s: b}}, b: {}}", "one_way"),
        ("rooms: {hall: {rotates: {openings: [up]}}}", "'up' is not a side"),
        ("things: {hall: {in: hall}}", "already used under 'rooms'"),
        ("things: {cup: {}}", "is not anywhere"),
        ("things: {cup: {in: hall}, pea: {in: cup}}", "cannot hold things"),
        ("things: {cup: {in: hall, visible: cup.visible}}", "depend on itself"),
        ("things: {a: {in: hall, name: key}, b: {in: hall, name: Key}}", "also names 'a'"),
        ("things: {a: {in: hall, name: it}}", "no command could name"),
        ("things: {a: {in: hall, locked_by: b}}", "no portable thing 'b'"),
        ("things: {x: {in: y, container: yes}, y: {in: x, container: yes}}", "inside itself"),
        ("rules: [{say: Hello}]", "needs 'when'"),
        ("rules: [{when: frobnicate}]", "declare it under 'verbs'"),
        ("flags: [f]\nrules: [{when: wait, do: set f}]", "use 'every turn'"),
        ("flags: [f]\nrules: [{when: jump, do: set f to 3}]", "from 0 to 1"),
        ("flags: [f]\nrules: [{when: jump, do: move f}]", "move THING to PLACE"),
        ("verbs: {zap: [take]}", "cannot be a new verb"),
        ("verbs: {zap: ['!']}", "cannot be a new verb"),
        ("start: {one_of: [hall, cellar]}", "no room 'cellar'"),
        ("title: !!python/object/apply:os.getcwd []", "tags"),
        ("title: a\n---\ntitle: b", "second YAML document"),
        ("title: \x1b[2J", "control character"),
    ],
)
def test_a_mistake_names_its_cause(text, expected):
    assert any(expected in problem for problem in problems(text)), problems(text)


@pytest.mark.parametrize("text", ["", "# nothing", "[1, 2]", "just words", "format: 1", "? [a]: b"])
def test_a_file_that_is_no_world_is_refused_with_a_place(text):
    with pytest.raises(InputError, match=r"<text>:\d+:\d+: "):
        loads(text)


def test_an_unknown_name_suggests_a_bundled_world():
    with pytest.raises(InputError, match="did you mean 'three-keys'"):
        load("three_keys")


def test_yaml_words_and_numbers_stay_text():
    loaded = world("""
        things:
          switch: {in: hall, states: [on, no], text: 12:30}
        secrets: {code: 0123}
    """)
    assert loaded.spec.things["switch"].states == ["on", "no"]
    assert loaded.say("{code} {switch.state}") == "0123 on"
    assert loaded.spec.things["switch"].text == "12:30"


def test_anchors_and_merges_work():
    loaded = world("""
        things:
          cup: &small {in: hall, portable: true}
          jug: {<<: *small, text: Chipped.}
    """)
    assert loaded.spec.things["jug"].portable


@pytest.mark.parametrize(
    "declared",
    ["things: {1-bell: {in: hall}}", "things: {bell: loud}", "thigns: {bell: {}}", "flags: [1st]"],
)
def test_the_uses_of_a_declaration_that_failed_are_not_blamed(declared):
    found = problems(f"{declared}\ncarry: few\nrules: [{{when: strike bell, do: hide bell}}]")
    assert [problem.partition(":")[0] for problem in found] == ["1", "2"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{dark}a{end}", "1:16: this {end} has no {if ...} of its own"),
        ("{hal} b}", "1:16: a stray brace; write {{ or }} to show one"),
        ("a{if dark}{if dark}{end}{elif dark}", "1:10: this {if ...} needs an {end}"),
        ("{if dark}{else}{elif dark}{end}", "1:24: this {elif dark} has no {if ...} of its own"),
        ("{{ {if dark}{elif hal.lit}{end}", "1:27: no thing 'hal'"),
    ],
)
def test_a_mistake_in_a_text_is_placed_and_broken_tags_come_first(text, expected):
    assert problems(f'intro: "{text}"') == [expected]
