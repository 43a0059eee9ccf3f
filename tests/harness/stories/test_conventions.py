"""Endings, scores and screens as published stories print them."""

from contextlib import ExitStack, closing

import pytest

from dungeon.errors import InputError
from harness.stories.game import StoryGame
from harness.stories.referee import Referee
from harness.stories.source import story_file
from tests.support.stories import compile_story
from tests.support.studies import bench


@pytest.fixture(scope="module")
def tales(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tales")
    return {version: compile_story(f"tales.z{version}", folder) for version in (3, 5)}


@pytest.fixture
def play(tales):
    def played(*lines, version=5, engine=2, **settings):
        game = StoryGame(story_file(tales[version], **settings), engine)
        opened.enter_context(closing(game))
        for line in lines:
            game.step(line)
        return game

    with ExitStack() as opened:
        yield played


@pytest.mark.parametrize(
    ("lines", "outcome", "progress"),
    [
        (["sail"], "won", {"score": 40, "moves": 12}),
        (["drift", "space"], "won", {}),
        (["moor"], "ended", {"score": 39}),
        (["fight"], "ended", {}),
        (["sink", "what"], None, {"score": 3}),
        (["sink", "what", "quit"], "lost", {"score": 3}),
        (["help", "fish"], None, {"score": 6}),
    ],
)
def test_endings_and_announced_scores(play, lines, outcome, progress):
    game = play(*lines)
    assert (game.outcome, game.progress) == (outcome, progress)


MENU = "\n\n(Type RESTART, RESTORE, or QUIT):"


@pytest.mark.parametrize(
    ("closing", "outcome", "counters"),
    [
        ("Your potential is 9 of a possible 9, in 80 moves." + MENU, "won", (9, 80)),
        ("In 61 turns, you have achieved a score of 30 out of 30 points." + MENU, "won", (30, 61)),
        ("In 1 turn, you have achieved a score of, er, say 8 out of 90." + MENU, "ended", (8, 1)),
        ("Your score would be 60 [total of 60 points], in 7 moves." + MENU, "won", (60, 7)),
        ("Your score is 12 (out of 60 points), in 7 moves." + MENU, "ended", (12, 7)),
        ("Thus you have finished the story of the quay." + MENU, "won", ()),
        ("*** You have won ***\n\nWould you like to RESTART, QUIT or UNDO a move?", "won", ()),
        ("*** The End ***\n\n(Type RESTART or QUIT):", "ended", ()),
        ("You can SAVE, RESTART or QUIT.", None, ()),
    ],
)
def test_other_wordings_of_an_ending(closing, outcome, counters):
    referee = Referee({}, engine=2)
    referee.read_answer(closing, ["wait"], goes_on=False, exited=False)
    assert referee.outcome == outcome
    assert referee.counters == dict(zip(("score", "moves"), counters, strict=False))


def test_engine_1_reads_as_it_did(play):
    game = play("fish", "sail", version=3, engine=1)
    assert (game.outcome, game.progress, "Time" in game.observation.text) == (None, {}, False)


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [
        (["moor"], "won"),
        (["say the tide has turned"], None),
        (["say the tide has turned", "moor"], "won"),
        (["sail", "quit"], "lost"),
    ],
)
def test_the_user_says_which_ending_wins(play, lines, outcome):
    assert play(*lines, win_text="the TIDE  has turned").outcome == outcome


def test_the_user_says_which_line_gives_the_score(play):
    game = play("trade", "say purse: 99 doubloons", "fish", score_line="Purse: {score} doubloons")
    assert game.progress == {"score": 17}
    with pytest.raises(InputError, match="needs words and one"):
        play(score_line="Purse")


def test_a_clock_is_shown_beside_the_score(play):
    game = play("fish", version=3, show_score=True)
    assert game.observation.text.endswith("[Score: 6]\n\n[Time: 11:59 pm]")
    assert game.step("wait").text.endswith("[Time: 12:00 am]")


def test_a_centred_status_line_names_the_room(play):
    game = play()
    for seen in game.observation, game.step("look"):
        assert (seen.room, seen.text.count("Quay")) == ("Quay", 1)


def test_a_quotation_is_lifted_off_the_rows_that_it_covers(play):
    for lines in ["muse"], ["muse", "look", "muse"]:
        assert play(*lines).observation.text == "Any port\n\nin a storm.\n\nYou muse."


def test_bench_takes_the_declarations_and_reports_an_unclassified_ending(tales, tmp_path):
    (tmp_path / "steps.txt").write_text("trade\nmoor\n")
    flags = [tales[5], "--agent", "oracle", "--walkthrough", tmp_path / "steps.txt"]
    declared = ["--win-text", "tide has turned", "--score-line", "Purse: {score}"]
    for n, (more, expected) in enumerate([([], ("ended", 39)), (declared, ("won", 17))]):
        rows = bench(*flags, *more, "--out", tmp_path / str(n)).result["episodes"]
        assert [(r["outcome"], r["score"]) for r in rows if r["agent"] == "oracle"] == [expected]
