"""Every recorded word must follow from the world, the templates and the model's own replies."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace

from audits.findings import Finding, Result, contrast, count, quote
from audits.play.digest import digest
from audits.play.requests import CheckedModel, OutOfReplies, whole_text
from audits.subject import Subject
from dungeon.errors import InputError
from harness.agents.registry import find
from harness.protocol import Agent, Observation, Request, SetupError
from harness.runs.episode import Episode
from harness.runs.folder import MANIFEST, Run
from harness.runs.games import Playable, open_game
from harness.runs.manifest import installed_versions
from harness.runs.replay import Diverged, retrace, setup_for

_RESTORE = "Restore the run from a copy, or play the episode again."
_GAME_ENDINGS = ("won", "lost", "out_of_turns")


def check(subject: Subject) -> Result:
    if not subject.run or not subject.played:
        return Result(gaps=["no recorded play"])
    run, result = subject.run, Result(findings=list(_files(subject)))
    games = turns = requests = 0
    for episode in subject.episodes():
        player, replayed = episode.contestant, list[Finding]()
        result.findings += _privileges(subject, episode)
        if episode.world.id not in subject.altered:
            try:
                with closing(open_game(run, episode.world)) as game:
                    replayed += _game(game, episode)
                games, turns = games + 1, turns + episode.turns
            except InputError as error:
                if episode.world.kind == "dungeon":
                    raise
                result.gaps.append(str(error))
        if player.outside:
            result.gaps.append(f"{player.label} played from outside, so its prompts were not seen")
        elif not subject.may_import(player):
            result.gaps.append(f"{player.label} is replayed only with --trust {player.agent}")
        else:
            try:
                replayed += _agent(subject, episode, find(player.agent).build)
                requests += len(episode.calls)
            except SetupError as error:
                result.gaps.append(str(error))
        result.findings += (_allow_for_version(finding, run) for finding in replayed)
    if games or requests or result.findings:
        result.summary = (
            f"{count(games, 'game')}, {count(turns, 'turn')} and "
            f"{count(requests, 'request')} replayed"
        )
        result.figures = {"games": games, "turns": turns, "requests": requests}
    elif not result.gaps:
        result.gaps.append("no recorded play")
    return result


def _files(subject: Subject) -> Iterator[Finding]:
    assert subject.run
    for name, cause in subject.altered.items():
        file = f"worlds/{subject.run.world_path(subject.run.worlds[name]).name}"
        message = "The stored world is not the one that was played."
        yield Finding(
            "leak", "edited_world", message, file, "the record", cause, _RESTORE, file=file
        )
    if subject.digest and (now := digest(subject.run)) != subject.digest:
        message = "The run has changed since its digest was taken: edited, or played further."
        evidence = f"kept {subject.digest}, now {now}"
        yield Finding(
            "leak", "digest", message, "an edit", "the record", evidence, _RESTORE, file=MANIFEST
        )


def _privileges(subject: Subject, episode: Episode) -> Iterator[Finding]:
    declared, world = episode.contestant.privileges, subject.world_of(episode)
    allowed = episode.briefing if not world else world.briefing
    given = {
        "briefing": episode.briefing * ("briefing" not in declared or episode.briefing != allowed),
        "script": "; ".join(episode.script) * ("oracle" not in declared),
    }
    for what, text in given.items():
        if text:
            yield Finding(
                "leak",
                "undeclared_privilege",
                f"The agent was handed a {what} that its contestant does not declare.",
                "the runner",
                f"agent {episode.contestant.agent}",
                quote(text),
                "Declare the privilege, so that its results are kept apart from blind play.",
            ).at(episode, 0)


def _game(game: Playable, episode: Episode) -> Iterator[Finding]:
    """At most one finding, since all that follows a difference is in doubt."""

    def edited(what: str, recorded: object, replayed: object) -> Finding:
        if isinstance(recorded, Observation) and isinstance(replayed, Observation):
            texts_differ = recorded.text != replayed.text
            recorded, replayed = (o.text if texts_differ else o for o in (recorded, replayed))
        evidence = "recorded {}, replayed {}".format(*contrast(str(recorded), str(replayed)))
        message = f"The recorded {what} is not what the game gives for these commands."
        return Finding("leak", "edited_game", message, "an edit", "the record", evidence, _RESTORE)

    if game.observation != episode.opening:
        yield edited("opening", episode.opening, game.observation).at(episode, 0)
        return
    for number, step in enumerate(episode.steps, 1):
        if game.outcome:
            yield edited("play", step.command, f"the game is {game.outcome}").at(episode, number)
            return
        seen = game.step(step.command)
        for what, recorded, replayed in (
            ("answer", step.observation, seen),
            ("turn count", step.turns, game.turns),
            ("progress", step.progress, game.progress),
        ):
            if recorded != replayed:
                yield edited(what, recorded, replayed).at(episode, number)
                return
    decided = episode.outcome in _GAME_ENDINGS or (episode.finished and game.outcome)
    if decided and episode.outcome != game.outcome:
        yield edited("outcome", episode.outcome, game.outcome).at(episode, len(episode.steps))


def _agent(subject: Subject, episode: Episode, build: type[Agent]) -> Iterator[Finding]:
    player, model, done = episode.contestant, CheckedModel(episode), 0
    line = None
    try:
        agent = build(setup_for(episode, model))
        for _ in retrace(episode, agent.act, model):
            done += 1
        if episode.pending:
            with suppress(OutOfReplies):
                agent.act(episode.observations[-1])
        if not model.left:
            return
        what, evidence = "made fewer calls than were recorded", f"{model.left} left over"
    except Diverged as error:
        line, what = error.line, str(error).rpartition("on replay the agent ")[2]
        texts = (_shown(error.recorded), _shown(error.replayed))
        if texts[0] == texts[1]:
            texts = (repr(error.recorded), repr(error.replayed))
        evidence = "recorded {}, replayed {}".format(*contrast(*texts)) if error.recorded else what
    except OutOfReplies:
        what, evidence = "made more calls than were recorded", quote(episode.commands[done])
    except (Exception, SystemExit) as error:
        if not episode.steps and not episode.calls:
            return  # it failed in the same way when it was played
        what, evidence = "failed", quote(f"{type(error).__name__}: {error}")
    trials = subject.trials.get(player.id)
    erratic = bool(trials and trials.erratic)
    yield Finding(
        "suspect" if erratic else "leak",
        "not_deterministic" if erratic else "unexplained_play",
        f"Replayed from its templates, observations and replies alone, the agent {what}."
        + " It never repeats itself, so its play cannot be accounted for." * erratic,
        "outside the audited inputs",
        f"agent {player.agent}",
        evidence,
        "Let the agent read no file, clock, unseeded random number or shared variable. " + _RESTORE,
    ).at(episode, done + 1, line)


def _shown(value: object) -> str:
    return whole_text(value) if isinstance(value, Request) else str(value)


def _allow_for_version(finding: Finding, run: Run) -> Finding:
    was, now = run.manifest.versions.get("cranklock"), installed_versions().get("cranklock")
    if was in (None, now):
        return finding
    remedy = f"It was played with Cranklock {was}, and this is {now}. Audit it with that version."
    return replace(finding, level="suspect", remedy=remedy)
