"""What could be known at each turn of somebody else's game, from the text that they saw."""

import hashlib
import json
from collections.abc import Iterable
from typing import NamedTuple

from harness.agents.baselines.learner.agent import learner_for
from harness.protocol import Observation


class Watched(NamedTuple):
    deducible: int | None  # the turn after which only one law fitted
    luck: float  # the chance, with no foreknowledge, of a run of right answers like the last


# By a game's digest. The audit and the scorer both ask, and an answer can take seconds.
_watched: dict[bytes, Watched | None] = {}


def watch(opening: str, turns: Iterable[str]) -> Watched | None:
    """None if the opening states no law that the reference learner knows."""
    texts = list(turns)
    digest = hashlib.sha256(json.dumps([opening, *texts]).encode()).digest()
    if digest not in _watched:
        _watched[digest] = _follow(opening, texts)
    return _watched[digest]


def _follow(opening: str, turns: list[str]) -> Watched | None:
    if (learner := learner_for(opening)) is None:
        return None
    learner.observe(Observation(opening))
    deducible = None
    for turn, text in enumerate(turns, 1):
        learner.observe(Observation(text))
        if learner.laws == 1:
            deducible = turn
            break  # nothing that follows can be luck
    row: list[float] = []
    for right, chance in learner.answers:
        row = [*row, chance] if right else []
    # Any answer could have begun such a run.
    return Watched(deducible, min(1.0, max(1, len(learner.answers)) * learner.chance_of(row)))
