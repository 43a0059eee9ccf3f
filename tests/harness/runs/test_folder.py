"""Run folders get passed around, so damage and malice must end in a clear error."""

import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cranklock
from dungeon.errors import InputError
from dungeon.load import loads
from harness.agents.registry import find
from harness.runs import log
from harness.runs.folder import Run, dungeon_file, episode_id, lock
from harness.runs.manifest import new_id
from harness.runs.replay import Diverged, replay
from harness.runs.session import Session
from tests.support.model_server import ModelServer
from tests.support.studies import WINNING, WORLD, play, write_world


def played(folder):
    with ModelServer(WINNING) as server:
        entry = {"model": "local/scripted", "base_url": server.url}
        return play(folder / "run", worlds=write_world(folder), contestants=entry)


@pytest.fixture
def run(tmp_path):
    return played(tmp_path)


@pytest.fixture(scope="module")
def shared_run(tmp_path_factory):
    run = played(tmp_path_factory.mktemp("shared"))
    return run, next(run.episodes()).path.read_text().splitlines()


def read_all(path):
    run = Run(path)
    for episode in run.episodes():
        run.dungeon(episode.world)
        yield episode.usage, episode.cost, list(episode.requests())


def edit_manifest(run, change):
    manifest = json.loads((run.path / "manifest.json").read_text())
    change(manifest)
    (run.path / "manifest.json").write_text(json.dumps(manifest))


def test_an_outside_player_s_game_survives_a_restart_and_a_retry(tmp_path):
    run = Run.create(tmp_path / "run", [dungeon_file(loads(WORLD))])
    id = episode_id(run.manifest.worlds[0], run.add_contestant("Ada / her bot"))
    with Session(run, id) as session:
        shed = session.step("north", token="a")
        with pytest.raises(InputError, match="another process is playing"):
            Session(run, id)
    with Session(Run(run.path), id) as session:
        assert session.step("north", token="a") == session.observation == shed
        session.step("up", token="b")
        with pytest.raises(InputError, match="over"):
            session.step("down")
    [episode] = Run(run.path).episodes()
    assert episode == session.episode
    assert (episode.outcome, episode.turns, episode.cost) == ("won", 2, None)


def test_a_run_is_whole_by_itself_even_with_windows_line_ends(run, tmp_path):
    before = list(read_all(run.path))
    (tmp_path / "shed.yaml").unlink()
    moved = run.path.rename(tmp_path / "moved")
    for file in moved.rglob("*.*"):
        assert str(tmp_path).encode() not in file.read_bytes()
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert list(read_all(moved)) == before


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda m: m.update(format=2), "a newer Cranklock"),
        (lambda m: m.update(repeats=10**12), "limit of 1,000,000 episodes"),
        (lambda m: m["worlds"][0].update(id="../../shed"), "worlds.0.id"),
        (lambda m: m["worlds"][0].update(suffix="/../../x"), "worlds.0.suffix"),
        (lambda m: m["worlds"][0].update(kind="os:system"), "worlds.0.kind"),
        (lambda m: m["worlds"][0].update(digest="0" * 64), "changed since it was played"),
        (lambda m: m["worlds"].append(m["worlds"][0]), "used twice"),
        (lambda m: m["contestants"][0].update(id="/etc/passwd"), "contestants.0.id"),
    ],
)
def test_a_bad_manifest(run, change, message):
    edit_manifest(run, change)
    with pytest.raises(InputError, match=message):
        list(read_all(run.path))


@pytest.mark.parametrize("text", ["", "{", "[]", "[" * 100_000, '{"format": 1e999999}', "{}"])
def test_a_manifest_that_is_something_else(text, tmp_path):
    (tmp_path / "manifest.json").write_text(text)
    with pytest.raises(InputError, match=r"manifest\.json"):
        Run(tmp_path)


@pytest.mark.parametrize("name", ["manifest.json", "worlds", "episodes", "episodes/*"])
def test_links_are_not_followed(run, name, tmp_path):
    [inner] = run.path.glob(name)
    inner.symlink_to(inner.rename(tmp_path / "outside"))
    with pytest.raises(InputError, match="symbolic link"):
        list(read_all(run.path))


def test_nothing_is_written_through_a_link_and_no_pipe_is_read(run, tmp_path):
    (run.path / "results.csv").symlink_to(tmp_path / "victim")
    with pytest.raises(InputError, match="symbolic link"):
        run.write("results.csv", "x")
    path = next(run.episodes()).path
    path.unlink()
    os.mkfifo(path)
    with pytest.raises(InputError, match="not an ordinary file"):
        list(run.episodes())


def test_a_stranger_s_agent_is_not_imported_nor_a_key_sent(run, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("open('imported', 'w')")
    monkeypatch.chdir(tmp_path)
    edit_manifest(run, lambda m: m["contestants"][0].update(agent="planted:Agent"))
    list(read_all(run.path))
    with pytest.raises(InputError, match="--trust planted:Agent"):
        cranklock.bench(out=run.path)
    assert not (tmp_path / "imported").exists()
    elsewhere = {"agent": "history", "settings": {"base_url": "https://models.invalid/v1"}}
    edit_manifest(run, lambda m: m["contestants"][0].update(elsewhere))
    with pytest.raises(InputError, match="would send your key"):
        cranklock.bench(out=run.path)  # its episode is finished, so nothing could be sent anyway


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: lines[1:], ":1: .*must start once"),
        (lambda lines: [lines[0], *lines[2:]], ":2: .*an answer to no call"),
        (lambda lines: [*lines, lines[3]], ":9: .*after the end"),
        (lambda lines: [lines[0], "{oops", *lines[1:]], ":2: damaged record"),
        (lambda lines: [lines[0].replace("shed.", "barn."), *lines[1:]], "another episode"),
        (lambda lines: [line.replace("[0,2]", "[0,9]") for line in lines], ":5: .*does not fit"),
    ],
)
def test_damage_is_reported_by_line(run, damage, message):
    path = next(run.episodes()).path
    path.write_text("".join(f"{line}\n" for line in damage(path.read_text().splitlines())))
    with pytest.raises(InputError, match=message):
        list(read_all(run.path))


def test_a_log_saved_by_an_editor_reads_the_same(run):
    [episode] = run.episodes()
    episode.path.write_bytes(
        b"\xef\xbb\xbf" + episode.path.read_bytes().replace(b"\n", b"\r\n\r\n")
    )
    assert run.episode(episode.id) == episode


@pytest.mark.parametrize("block", [1, 100, 1000])
def test_a_log_reads_the_same_in_blocks_of_any_size(run, block, monkeypatch):
    [episode] = run.episodes()
    whole, events = episode.path.read_bytes(), list(log.read_events(episode.path))
    monkeypatch.setattr(log, "_BLOCK_BYTES", block)
    monkeypatch.setattr(log, "MAX_LINE_BYTES", 10_000)
    episode.path.write_bytes(whole + b'{"event":"torn')
    assert list(log.read_events(episode.path)) == events
    for ending in (b"", b"\n"):
        episode.path.write_bytes(whole + b" " * 10_000 + ending)
        with pytest.raises(InputError, match=f":{len(events) + 1}: longer than the limit"):
            list(log.read_events(episode.path))


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


@given(st.data())
def test_any_changed_field_is_read_or_refused(shared_run, data):
    run, lines = shared_run
    records = [json.loads(line) for line in lines]
    record = data.draw(st.sampled_from(records))
    while isinstance(record[key := data.draw(st.sampled_from(sorted(record)))], dict):
        if data.draw(st.booleans()):
            break
        record = record[key]
    record[key] = data.draw(values)
    path = run.blank_episode(run.episode_ids()[0]).path
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    try:
        [(usage, _, _)] = read_all(run.path)
    except InputError as error:
        assert str(error).startswith(f"{path}:")
    else:
        assert isinstance(usage.input_tokens, int)


def test_replay_names_the_first_difference(run):
    [episode] = run.episodes()
    assert len(list(replay(episode, find("history").build))) == 2
    episode.path.write_text(episode.path.read_text().replace('"command":"up"', '"command":"u"'))
    with pytest.raises(Diverged, match="another command") as caught:
        list(replay(run.episode(episode.id), find("history").build))
    assert (caught.value.step, caught.value.recorded, caught.value.replayed) == (1, "u", "up")


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "thesis.tex").write_text("Years of work.")
    with pytest.raises(InputError, match="not a run, and not empty"):
        lock(tmp_path)
    assert os.listdir(tmp_path) == ["thesis.tex"]


@pytest.mark.parametrize(
    ("name", "id"),
    [("../Été 2", "ete-2"), ("CON", "con_"), ("模型", "unnamed"), ("Taken", "taken-2")],
)
def test_ids_are_safe_file_names(name, id):
    assert new_id(name, ["taken"]) == id
