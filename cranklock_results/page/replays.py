"""Packs each episode for the page. It is unpacked only when opened, so the page opens at once."""

import base64
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from math import ceil, log2
from operator import attrgetter
from typing import Any

from isal import isal_zlib

from cranklock_results.encoding import to_json
from cranklock_results.episodes.notes import Notes
from cranklock_results.episodes.playback import Playback, graph_of
from cranklock_results.maps.plan import Plan
from dungeon.compiler.world import World, per_world
from dungeon.engine.game import Game
from dungeon.scoring.score import regaining
from harness.runs.episode import Call, Episode

# Characters of models' own text in a whole report. A browser cannot open much more.
MOST_THOUGHT = 120_000_000
_COMMAND = re.compile(r"<command>[^<]*</command>|</?planning>", re.I)
_ONLY_A_COMMAND = re.compile(r">[^<\n]*").fullmatch
_ENTRY = re.compile(r"\s?<(/?)(hypothesis|verdict|link|unlink|note|route)>\s?", re.I)

_plan_of = per_world(Plan)


class Replays:
    def __init__(self, episodes: int) -> None:
        self.episodes: list[bytes] = []
        self.worlds: dict[str, bytes] = {}  # by digest
        # It shrinks in steps, so that a few more episodes do not make every replay stale.
        self._allowance = int(MOST_THOUGHT / 2 ** (ceil(4 * log2(max(episodes, 1))) / 4))

    def add(self, playback: Playback) -> None:
        entry, allowance = playback.blank.world, min(self._allowance, playback.size)
        make = partial(_replay, playback, allowance)
        self.episodes.append(playback.remember("replay", [allowance], make, bytes, bytes))
        if entry.kind == "dungeon" and entry.digest not in self.worlds:
            self.worlds[entry.digest] = playback.cache.remember(
                f"{entry.id}.map",
                [entry.digest],
                lambda: _described(playback.run.dungeon(entry)),
                bytes,
                bytes,
            )


def _replay(playback: Playback, allowance: int) -> bytes:
    """What depends on the other episodes of a report is in the page's index, and not here."""
    result, episode, game = playback.result, playback.episode, playback.game
    replay = result.as_json(ledger=False) | {"run": None, "ledger": result.score.ledger}
    replay["opening"] = episode.opening.text if episode.opening else ""
    replay["steps"] = _steps(episode, allowance)
    if game:
        replay |= _dungeon(game, playback.evidence.seen) | _typed(playback, game)
        replay["regaining"] = regaining(result.score.optimal, result.score.ledger)
    else:
        replay["texts"] = [step.observation.text for step in episode.steps]
        replay["commands"] = episode.commands
        replay["scores"] = [step.progress.get("score") for step in episode.steps]
    if playback.notes:
        replay["notes"] = _notes(playback.notes, game)
    return packed(replay)


def _steps(episode: Episode, allowance: int) -> list[tuple[int, str, list[str]]]:
    """What was thought before a turn, by the turn, and what the agent's scaffold did."""
    turn, found = 1, []
    for step in episode.steps:
        kinds = [str(event.get("kind")) for event in step.events] if step.events else []
        if (thought := _thought(step.calls)) or kinds:
            found.append((turn, thought, kinds))
        turn = step.turns + 1
    if thought := _thought(episode.pending):
        found.append((turn, thought, []))
    lengths = [len(thought) for _, thought, _ in found]
    if sum(lengths) <= allowance:
        return found
    longest, cut = (
        _fair_share(lengths, allowance),
        " … [shortened; the episode's log has all of it]",
    )
    return [
        (turn, thought if len(thought) <= longest else thought[:longest] + cut, kinds)
        for turn, thought, kinds in found
    ]


def _dungeon(game: Game, shown: dict[str, int]) -> dict[str, Any]:
    plan, things = _plan_of(game.world), game.world.catalogue.things
    known, frames = dict(plan.start), list[dict[str, Any]]()
    for turn in game.history:
        if turn.after == turn.before:
            frames.append({})
        else:
            frames.append(changes := plan.facts.changed(known, turn.before, turn.after))
            known |= changes
    seen = {things[name].order: turn for name, turn in shown.items() if name in things}
    return {"frames": frames, "seen": seen, "texts": [t.observation.text for t in game.history]}


def _typed(playback: Playback, game: Game) -> dict[str, Any]:
    """Each line that made several turns, by the first of them, and the turns nobody asked for."""
    steps, sizes = playback.episode.steps, Counter(map(attrgetter("line"), game.history))
    lines: dict[int, int] = {}
    implied = []
    for number, turn in enumerate(game.history, 1):
        if sizes[turn.line] > 1:
            lines.setdefault(turn.line, number)
            if playback.is_implied(turn):
                implied.append(number)
    typed = [(number, sizes[line], steps[line].command) for line, number in lines.items()]
    return {"typed": typed, "implied": implied}


def _notes(notes: Notes, game: Game | None) -> dict[str, Any]:
    judge = graph_of(game.world).is_true if game and notes.has_graph else lambda *_: None
    return {
        "hypotheses": [(turn, key, h and h.model_dump()) for turn, key, h in notes.hypotheses],
        "links": [
            (turn, key, link and link.model_dump() | {"true": judge(link.cause, link.effect)})
            for turn, key, link in notes.links
        ],
        "texts": notes.texts,
        "graph": notes.has_graph,
        "problem": notes.problem,
    }


def packed(value: object) -> bytes:
    return base64.b64encode(isal_zlib.compress(to_json(value), level=1))


def _described(world: World) -> bytes:
    plan = _plan_of(world)
    return packed(
        {
            "title": world.title,
            "drawing": plan.drawing(for_author=False),
            "size": (plan.width, plan.height),
            "start": plan.start,
            "rooms": [room.name for room in world.catalogue.rooms.values()],
            "things": [(thing.order, thing.name) for thing in plan.things],
            "law": world.briefing if world.law else None,
        }
    )


def _thought(calls: Sequence[Call]) -> str:
    """All that the model wrote, without the command, which the transcript shows."""
    parts: list[str] = []
    for call in calls:
        reply = call.reply
        parts += reply.reasoning.strip(), _without_command(reply.text)
        for used in reply.tool_calls:
            parts.append(f"{used.name} {used.arguments}".strip())
    return "\n\n".join(filter(None, parts))


def _without_command(text: str) -> str:
    if _ONLY_A_COMMAND(text):
        return ""
    if "<" in text:
        text = _ENTRY.sub(_as_heading, _COMMAND.sub("", text))
    lines = list(filter(str.strip, text.split("\n")))
    if lines and lines[-1].startswith(">"):
        lines.pop()
    return "\n".join(lines).strip()


def _as_heading(tag: re.Match[str]) -> str:
    return "\n" if tag[1] else f"\n{tag[2].capitalize()} – "


def _fair_share(lengths: Iterable[int], allowance: int) -> int:
    """The longest that any one text may be, for all to fit the allowance together."""
    ordered = sorted(lengths)
    for n, length in enumerate(ordered):
        if length * (len(ordered) - n) > allowance:
            return allowance // (len(ordered) - n)
        allowance -= length
    return max(ordered, default=0)
