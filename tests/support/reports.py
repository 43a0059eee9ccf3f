"""Runs with scripted players, recorded without a server, for tests of scores and reports."""

import json
from dataclasses import replace

from dungeon.load import load
from dungeon.solver.solve import solve
from harness.agents.registry import find
from harness.protocol import Reply, Stop, Usage
from harness.runs import diffs, log
from harness.runs.folder import Run, dungeon_file
from harness.runs.manifest import Contestant, new_id
from harness.runs.replay import setup_for
from harness.runs.session import Session

TUTORIAL_WIN = [
    *("east", "take lamp", "light lamp", "pull lever", "west", "down", "take key", "up"),
    *("unlock door with key", "open door", "north"),
]
REASONED_WIN = [
    "<planning>The wire leads east.</planning><command>east</command>",
    "<hypothesis>claim: The lever lights the lamp\ntest: pull lever\nprediction: It glows"
    "</hypothesis><link>cause: lever | action: pull | effect: lamp</link>\n> pull lever",
    "<verdict>H1 refuted: still unlit</verdict>\n> take lamp. light lamp",
    "<note>plan: try the cellar</note>\n> west",
    "<hypothesis>claim: The lever opened something below\ntest: down\nprediction: It is open"
    "</hypothesis>\n> down",
    "<verdict>H2 confirmed: the cupboard is open</verdict>"
    "<link>cause: lever | action: pull | effect: cupboard</link>\n> take key",
    *(f"> {command}" for command in TUTORIAL_WIN[7:]),
]
HOSTILE = "</script><img src=x onerror=alert(1)>\"'\x1b[2J[bold]{x}$\\frac$|"
_QUOTED = json.dumps(HOSTILE.replace("{x}", ""))
HOSTILE_WORLD = f"""
format: 1
title: {_QUOTED}
start: a
win: player in b
rooms:
  a: {{name: {_QUOTED}, text: {_QUOTED}, exits: {{north: b}}}}
  b:
things:
  box: {{name: {_QUOTED}, in: a}}
milestones: {{{_QUOTED}: player in b}}
puzzles:
  out: {{family: {_QUOTED}, solved: player in b, explain: {_QUOTED}}}
"""


def player(label, agent="history", **fields):
    kind = find(agent)
    model = "local/scripted" if kind.needs_model else None
    settings = {"model": model, "prompts": kind.prompts(), "options": kind.options()} | fields
    return Contestant(id=new_id(label), label=label, agent=agent, **settings)


def new_run(path, players, worlds=("tutorial",), max_turns=None, **manifest):
    worlds = [load(world) if isinstance(world, str) else world for world in worlds]
    return Run.create(path, [dungeon_file(w, max_turns) for w in worlds], players, **manifest)


def type_in(run, episode, commands, end="quit"):
    """Play commands with no agent. With `end=None` the episode stays unfinished."""
    with Session(run, episode) as session:
        for command in commands:
            if not session.episode.finished:
                session.step(command)
        if end:
            session.end(end)


class _Recorded:
    def __init__(self, session, replies, cost):
        self.session, self.replies, self.cost = session, iter(replies), cost
        self.before = diffs.EMPTY

    def ask(self, request):
        reply = next(self.replies, "> quit")
        reply = replace(Reply(reply) if isinstance(reply, str) else reply, usage=Usage(900, 100))
        self.session.record(log.Called(diffs.difference(self.before, request)))
        self.session.record(log.Replied(reply, self.cost))
        self.before = diffs.exchange(request, reply)
        return reply


def reply_with(run, episode, replies=(), cost=0.01):
    """Play the episode's own agent against these replies of its model."""
    blank = run.blank_episode(episode)
    oracle = blank.contestant.agent == "oracle"
    script = tuple(solve(run.dungeon(blank.world)).commands) if oracle else ()
    with Session(run, episode, script=script) as session:
        setup = setup_for(session.episode, _Recorded(session, replies, cost))
        agent = find(blank.contestant.agent).build(setup)
        while not session.episode.finished:
            command = agent.act(session.observation)
            session.end(command.outcome) if isinstance(command, Stop) else session.step(command)
