import re

import pytest

from dungeon.engine.game import Game
from dungeon.errors import InputError
from dungeon.generator.families.registry import FAMILIES, bundled
from dungeon.generator.generate import draft, generate
from dungeon.generator.words.theme import THEMES, Theme, blanks, load_theme
from dungeon.generator.words.vocabulary import common, read_vocabulary
from dungeon.load import loads
from dungeon.solver.solve import solve

CLUMSY = re.compile(r"[${}]|\b[Aa] [aeiou]|\b(\w+) \1\b(?!,)|\.\.| [,.]|  |[.!?] [a-z]")


@pytest.mark.parametrize("theme", THEMES)
def test_a_bundled_theme_is_whole_and_reads_cleanly(theme):
    assert set(Theme.model_fields) - load_theme(theme).model_fields_set == {"extends", "phrases"}
    for tier, seed in (2, 0), (3, 1), (4, 2):
        world = loads(draft(tier, seed, theme=theme))
        game = Game(world)
        texts = [game.observation.text]
        texts += [game.step(command).text for command in solve(world).commands]
        texts += [world.say(f"{t.text} {t.read or ''}") for t in world.spec.things.values()]
        assert not [(match[0], text) for text in texts if (match := CLUMSY.search(text))]


@pytest.mark.parametrize("theme", THEMES)
def test_names_never_run_out(theme):
    dials = {"rooms": 200, "depth": 10, "puzzles": 40, "families": "levers,maze", "decoys": 40}
    spec = loads(draft(5, 0, theme=theme, **dials)).spec
    names = [part.name for part in (*spec.rooms.values(), *spec.things.values()) if part.name]
    assert len(names) == len(set(names))


def test_every_shared_phrase_has_another_wording_with_the_same_blanks():
    for key, wordings in bundled().vocabulary.phrases.items():
        assert len(set(wordings)) > 1, key
        assert all(blanks(wording) == blanks(wordings[0]) for wording in wordings), key


def test_each_word_has_one_home_and_bundled_themes_replace_only_such_words():
    homes = [common(), *(read_vocabulary(name, one.words) for name, one in FAMILIES.items())]
    for table, joined in bundled().vocabulary:
        assert sum(len(getattr(home, table)) for home in homes) == len(joined)
    assert {role for t in THEMES for role in load_theme(t).nouns} <= set(bundled().vocabulary.roles)


def test_invented_names_use_no_word_of_the_plain_ones():
    plain, invented = (loads(draft(3, 0, names=names)) for names in ("plain", "invented"))
    words = {word for thing in plain.catalogue.things.values() for word in thing.words}
    words -= {*bundled().vocabulary.marks["tint"], "signs", "combination", "dial"}
    assert not words & {w for thing in invented.catalogue.things.values() for w in thing.words}
    assert solve(invented).optimal == solve(plain).optimal


def test_a_users_theme_extends_a_bundled_one(tmp_path):
    path = tmp_path / "café: sweets.yaml"
    path.write_text(
        "format: 1\nextends: tomb\ntitles: ['Sugar: #1']\nmetals: [toffee, mint]\n"
        "rooms: {Crème Pantry: 'It smells of “vanilla”, 100% \\ real.'}\nnouns: {key: [wafer]}\n"
        "phrases: {key: ['It is iced with the $sign, and cost $$1.']}\n",
        encoding="utf-8-sig",
    )
    world = generate(1, 0, theme=str(path))
    key = world.spec.things["key-1"]
    assert world.title == "Sugar: #1"
    assert key.name.endswith(("toffee wafer", "mint wafer"))
    assert re.fullmatch(r"It is iced with the \w+, and cost \$1\.", key.text)
    assert "Crème Pantry\nIt smells of “vanilla”, 100% \\ real." in Game(world).observation.text


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("extends: toom", "did you mean 'tomb'"),
        ("nouns: {leaver: [stick]}", "did you mean 'lever'"),
        ("nouns: {key: [hanger on]}", "no command could name"),
        ("phrases: {key: [It is a key.]}", r"must use exactly: \$sign"),
        ("details: ['A {north} wall.']", "braces"),
        ("metals: [tin, Tin]", "twice"),
        ("titles: []", "at least 1"),
        ("colour: red", "colour"),
    ],
)
def test_a_mistake_in_a_theme_is_placed_and_explained(tmp_path, line, reason):
    path = tmp_path / "mine.yaml"
    path.write_text(f"format: 1\n{line}\n")
    with pytest.raises(InputError, match=rf"mine.yaml:2:\d+: .*{reason}"):
        draft(1, 0, theme=str(path))


def test_a_theme_under_which_two_things_share_a_name_is_refused(tmp_path):
    path = tmp_path / "alike.yaml"
    path.write_text("format: 1\nmetals: [red, tin]\nnouns: {key: [key], weight: [key.]}\n")
    with pytest.raises(InputError, match=r"seed 0: '\w+ key\.?' also names"):
        generate(1, 0, theme=str(path), families="lock,plate")
