import csv
import io
import json
import shutil

import pytest

from audits.record.digest import digest
from cranklock.cli.tables import print_tables
from cranklock_results.exports import sheets, tables
from cranklock_results.exports.game import score_tables
from cranklock_results.page import replays
from cranklock_results.publish import publish, write_report
from cranklock_results.scores.gather import gather
from dungeon.errors import InputError
from dungeon.generator.generate import generate
from dungeon.load import load
from dungeon.solver.solve import solve
from harness.runs.folder import Run
from tests.support.reports import TUTORIAL_WIN, new_run, player, type_in


def won_run(path, who=None, **options):
    run = new_run(path, [who or player("a")], **options)
    for episode in run.episode_ids():
        type_in(run, episode, TUTORIAL_WIN)
    return run


def test_the_causal_graph_is_graded_in_game_turns(study):
    row = publish(study).as_json()["episodes"][0]
    assert (row["calls"], row["input_tokens"], row["cost"]) == (10, 9000, pytest.approx(0.1))
    assert row["beliefs"] == {
        **{"formed": 2, "confirmed": 1, "refuted": 1, "precision": 0.5, "recall": 0.5},
        "puzzles": [{"id": "wire", "formed": 2, "confirmed": 1, "refuted": 1}],
        "links": [
            {
                "cause": "iron key",
                "effect": "front door",
                "first_believed": None,
                "believed": False,
            },
            {"cause": "lever", "effect": "cupboard", "first_believed": 6, "believed": True},
        ],
    }


def test_privileged_play_is_shown_but_never_ranked(tmp_path):
    players = [player("briefed", briefing="rules"), player("heir", journal="go east"), player("a")]
    run = new_run(tmp_path / "run", players)
    for episode in run.episode_ids():
        type_in(run, episode, TUTORIAL_WIN)
    [board] = gather([run]).boards
    assert [(s.label, s.rank) for s in board.standings if not s.reference] == [
        ("a", 1),
        ("briefed", None),
        ("heir", None),
    ]
    assert board.comparisons == []


def test_unfinished_episodes_are_not_failures(tmp_path):
    run = new_run(tmp_path / "run", [player("a")], repeats=3)
    type_in(run, run.episode_ids()[0], TUTORIAL_WIN)
    type_in(run, run.episode_ids()[1], ["east"], end=None)
    results = publish(run)
    standing = results.boards[0].standings[0]
    assert (standing.overall.solve_rate.value, standing.unfinished) == (1, 2)
    assert [result.score.efficiency for result in results.episodes] == [1, None, None]
    assert "Unfinished episodes (2)" in (run.path / "report.html").read_text()


@pytest.mark.parametrize(
    "unlike", [{"max_turns": 50}, {"versions": {"cranklock": "0.0.1"}}, {"leak_allowed": True}]
)
def test_unlike_runs_are_ranked_apart(tmp_path, unlike):
    runs = [won_run(tmp_path / "a"), won_run(tmp_path / "b"), won_run(tmp_path / "c", **unlike)]
    boards = gather([*runs, Run(tmp_path / "b" / ".." / "a")]).boards
    assert [board.standings[0].overall.episodes for board in boards] == [2, 1]


def test_a_copied_episode_counts_once(tmp_path):
    run = won_run(tmp_path / "a")
    copy = Run(shutil.copytree(run.path, tmp_path / "copy"))
    results, _ = write_report([run, copy, won_run(tmp_path / "alike")], tmp_path / "joined.html")
    assert [result.run for result in results.episodes] == [str(run.path), str(tmp_path / "alike")]


def test_one_label_for_two_settings_is_two_contestants(tmp_path):
    runs = [won_run(tmp_path / "a"), won_run(tmp_path / "b", player("a", manual="Look around."))]
    assert [s.label for s in gather(runs).boards[0].standings if s.rank] == ["a", "a (run 2)"]


def test_twins_and_repeats_are_one_dungeon(tmp_path):
    worlds = [generate(1, 1), generate(1, 1, skin=1), generate(1, 2)]
    run = new_run(tmp_path / "run", [player("a")], worlds, repeats=2)
    for episode in run.episode_ids():
        type_in(run, episode, [])
    overall = gather([run]).boards[0].standings[0].overall
    assert (overall.episodes, overall.solve_rate.dungeons) == (6, 2)


def test_a_log_that_claims_a_win_is_not_believed(tmp_path):
    run = new_run(tmp_path / "run", [player("a")])
    type_in(run, run.episode_ids()[0], ["east"], end="won")
    with pytest.raises(InputError, match=r"\.jsonl:3: played again, the game goes differently"):
        gather([run])


def test_an_agent_named_by_a_run_is_not_imported(tmp_path):
    run = won_run(tmp_path / "run", player("a").model_copy(update={"agent": "absent:Agent"}))
    assert gather([run]).episodes[0].won
    with pytest.raises(ValueError, match="cannot import absent"):
        gather([run], trusted=["absent:Agent"])


def test_a_clean_audit_does_not_vouch_for_later_play(tmp_path):
    run = new_run(tmp_path / "run", [player("a")])
    assert gather([run]).verdict == "not audited"
    run.write("audit.json", json.dumps({"verdict": "clean", "digest": digest(run)}))
    assert gather([run]).verdict == "clean"
    type_in(run, run.episode_ids()[0], ["east"])
    assert gather([run]).verdict == "out of date"
    run.write("audit.json", "[")
    with pytest.raises(InputError, match=r"audit\.json: not an audit"):
        gather([run])


def test_the_same_run_gives_the_same_files_wherever_it_lies(study, tmp_path):
    publish(study)
    copy = shutil.copytree(study.path, tmp_path / "copy")
    publish(Run(copy))
    assert (copy / "results.csv").read_text() == (study.path / "results.csv").read_text()


def test_the_shared_version_exposes_nothing_of_a_sealed_suite(tmp_path):
    world = generate(2, "seed-of-secrets")
    run = new_run(tmp_path / "seed-of-secrets", [player("a")], [world], sealed=True, seed="seed-of")
    type_in(run, run.episode_ids()[0], ["say plover"])
    finding = {"check": "inputs", "level": "leak", "message": "plover", "evidence": "plover"}
    check = {"name": "inputs", "status": "partial", "reason": "plover", "summary": "plover"}
    run.write(
        "audit.json", json.dumps({"verdict": "leak", "findings": [finding], "checks": [check]})
    )
    publish(run)
    _, written = write_report([run], tmp_path / "open.html", tmp_path / "open", share=True)
    assert {"solved.svg", "solved.png", "summary.csv", "tables.md"} <= {p.name for p in written}
    secrets = ["seed-of", "plover", "text/plain", world.title, world.name, world.digest[:12]]
    secrets += [command for command in solve(world).commands if not command.startswith("go ")]
    assert "oracle (reference, privileged)" in (tmp_path / "open" / "tables.md").read_text()
    secrets += [f">{thing.name}" for thing in world.catalogue.things.values()]
    for path in [*written, run.path / "report-shared.html"]:
        assert not [secret for secret in secrets if secret.encode() in path.read_bytes()], path
    private = (run.path / "report.html").read_text()
    assert "Keep this file private" in private and "plover" in private


def test_hostile_text_stays_text_in_sheets_terminals_and_markdown(hostile, tmp_path, capsys):
    results, written = write_report([hostile], export=tmp_path / "out")
    for path in (path for path in written if path.suffix == ".csv"):
        text = path.read_text()
        assert "\x1b" not in text
        for separator in ",;":
            cells = [c for row in csv.reader(io.StringIO(text), delimiter=separator) for c in row]
            assert not [cell for cell in cells if cell.startswith(("=", "@", "-2"))], path
    assert "'=cmd|" in sheets.ledger_csv(results) and "'=1+1" in sheets.episodes_csv(results)
    print_tables([*tables.study_tables(results), *score_tables(results.episodes[1].score, True)])
    printed = capsys.readouterr().out
    assert "\x1b" not in printed and "\\x1b[2J[bold]" in printed
    markdown = (tmp_path / "out" / "tables.md").read_text()
    assert "\\<img" in markdown and "<img" not in markdown.replace("\\<", "")
    assert "<img" not in (tmp_path / "out" / "leaderboard.svg").read_text()


def test_long_reasoning_is_cut_evenly_and_only_when_it_must_be():
    assert replays._fair_share([10, 500, 20], 600) == 500
    assert replays._fair_share([10, 500, 300], 210) == 100


def test_a_run_with_nothing_in_it_has_a_report(tmp_path):
    run = Run.create(tmp_path / "run")
    assert publish(run).boards == [] and (run.path / "report.html").exists()
    unplayed = new_run(tmp_path / "unplayed", [player("a")], [load("tutorial")])
    assert write_report([unplayed], export=tmp_path / "out")[0].unfinished == 1


def test_seeds_that_draw_one_layout_are_one_dungeon(tmp_path):
    (file := tmp_path / "fork.yaml").write_text(
        "format: 1\nstart: a\nwin: player in b\nrooms:\n  a: {exits: {north: b}}\n  b:\n"
        "things:\n  coin: {in: {one_of: [a, b]}}\n"
    )
    run = new_run(tmp_path / "run", [player("a")], [load(file, seed) for seed in "abcdefgh"])
    assert len({world.digest for world in run.manifest.worlds}) == 8
    assert gather([run]).boards[0].dungeons == 2


@pytest.mark.parametrize(("columns", "row"), [(7, "a  b  c"), (6, "a b c"), (4, "a  b  c")])
def test_a_table_closes_up_where_that_fits_it_to_the_terminal(columns, row, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    print_tables([tables.Table("Title", "xyz", ["abc"], 1)])
    assert capsys.readouterr().out.splitlines()[-1] == row
