import json
import os
import shutil

import pytest

import cranklock
from cranklock_results import ahead
from cranklock_results.episodes import cache, playback, references
from cranklock_results.publish import publish
from cranklock_results.scores.gather import gather
from dungeon.errors import InputError
from harness.runs.folder import Run
from tests.support.reports import TUTORIAL_WIN, new_run, player, type_in


@pytest.fixture
def run(tmp_path):
    run = new_run(tmp_path / "run", [player("a")], repeats=3)
    for episode in run.episode_ids()[:2]:
        type_in(run, episode, ["look", *TUTORIAL_WIN])
    publish(run)
    return run


@pytest.fixture
def scored(monkeypatch):
    """The turns of each game that is scored from now on."""
    turns, score_game = [], playback.score_game

    def counted(game, *others, **named):
        turns.append(game.turns)
        return score_game(game, *others, **named)

    monkeypatch.setattr(playback, "score_game", counted)
    monkeypatch.setattr(references, "score_game", counted)
    return turns


def test_only_what_is_new_is_scored_and_the_report_is_the_same(run, scored):
    type_in(run, run.episode_ids()[2], TUTORIAL_WIN)
    remembered = publish(run).as_json(), (run.path / "report.html").read_bytes()
    assert scored == [11]
    shutil.rmtree(run.path / cache.FOLDER)
    assert (publish(run).as_json(), (run.path / "report.html").read_bytes()) == remembered
    assert len(scored) == 1 + 3 + 2


def test_half_a_surrogate_pair_is_scored_and_remembered(run, scored):
    type_in(run, run.episode_ids()[2], ["say \ud83d"])
    for _ in range(2):
        assert publish(run).episodes[2].score.ledger[0].command == "say \ud83d"
    assert scored == [1]


def test_a_log_that_grows_while_it_is_scored_is_not_remembered(run):
    name = run.episode_ids()[2]
    type_in(run, name, ["look"], end=None)
    hashed = playback.Playback(cache.Cache(run, writing=True), name)
    shorter = hashed.blank.path.read_bytes()
    type_in(run, name, ["east"], end=None)
    assert hashed.result.score.turns == 2
    hashed.blank.path.write_bytes(shorter)
    assert gather([run]).episodes[2].score.turns == 1


def test_an_edited_log_is_refused_though_its_size_and_time_are_as_before(run):
    log = run.blank_episode(run.episode_ids()[0]).path
    before = log.stat()
    log.write_bytes(log.read_bytes().replace(b'"command":"north"', b'"command":"south"'))
    os.utime(log, ns=(before.st_atime_ns, before.st_mtime_ns))
    with pytest.raises(InputError, match="the game goes differently"):
        publish(run)


def test_an_edited_world_or_cap_is_noticed(run):
    manifest = json.loads((run.path / "manifest.json").read_text())
    manifest["worlds"][0]["max_turns"] = 5
    original = (run.path / "manifest.json").read_text()
    run.write("manifest.json", json.dumps(manifest))
    with pytest.raises(InputError, match="the game goes differently"):
        gather([Run(run.path)])
    run.write("manifest.json", original)
    with run.world_path(run.manifest.worlds[0]).open("a") as file:
        file.write("# edited\n")
    with pytest.raises(InputError, match="changed since it was played"):
        gather([Run(run.path)])


def test_an_edited_or_torn_entry_counts_for_nothing(run):
    first, second = (run.path / cache.FOLDER / f"{e}.score" for e in run.episode_ids()[:2])
    assert b'"turns":12' in first.read_bytes()
    first.write_bytes(first.read_bytes().replace(b'"turns":12', b'"turns":11'))
    second.write_bytes(second.read_bytes()[:100])
    assert [result.score.turns for result in gather([run]).episodes] == [12, 12, 0]


def test_other_code_uses_nothing_that_was_remembered(run, scored, monkeypatch, tmp_path):
    (package := tmp_path / "scoring_rules").mkdir()
    (package / "__init__.py").write_text("RULE = 1\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(cache, "_PACKAGES", ["scoring_rules"])
    monkeypatch.setattr(cache, "_KEY", cache._installation_key())
    publish(run)
    publish(run)
    assert len(scored) == 5
    (package / "__init__.py").write_text("RULE = 2\n")
    monkeypatch.setattr(cache, "_KEY", cache._installation_key())
    publish(run)
    assert len(scored) == 10


def test_other_processes_leave_this_one_nothing_to_score(tmp_path, scored, monkeypatch):
    run = new_run(tmp_path / "run", [player("a")], ["tutorial", "pilfer-mine"])
    for episode in run.episode_ids():
        type_in(run, episode, TUTORIAL_WIN)
    monkeypatch.setattr(ahead, "FEWEST_EPISODES", 2)
    spread = publish(run, jobs=2).as_json()
    assert scored == []
    shutil.rmtree(run.path / cache.FOLDER)
    assert publish(run).as_json() == spread


@pytest.mark.parametrize(("asked", "used"), [(None, 1), (3, 3)])
def test_bench_scores_in_as_many_processes_as_it_was_given(tmp_path, monkeypatch, asked, used):
    given = []
    monkeypatch.setattr("cranklock_results.publish.score_ahead", lambda *a: given.append(a[-1]))
    for step in ("play_spread", "after", "Job.leaks"):
        monkeypatch.setattr(f"cranklock_results.studies.running.{step}", lambda *_: False)
    cranklock.bench("tutorial", contestants=["oracle"], out=tmp_path / "run", jobs=asked)
    assert given == [used]
