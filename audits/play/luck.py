"""How likely it is that a win was this direct by luck.

Only blind choices count: those made before the player read anything that bears on them. Each has a
chance p of coming out right for a player who does not know. The statistic is the likelihood of
the choices for a player who mostly knows, over their likelihood for one who does not. Luck makes
that ratio as large as R at most once in R games (Markov's inequality), so the chance is 1 / R.
"""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from audits.hints.facts import facts
from audits.play.choices import WAYS, Choice, blind_choices
from audits.play.codes import first_tellings
from dungeon.compiler.world import World
from dungeon.engine.game import Turn


class Knower(NamedTuple):
    """One kind of player who has the solution."""

    weight: float
    on_ways: float  # how often it acts on what it knows
    otherwise: float


# One never errs, one errs now and then, and one wanders about to look honest.
_KNOWERS = (Knower(0.6, 1.0, 1.0), Knower(0.2, 0.8, 0.8), Knower(0.2, 0.0, 1.0))


class Luck(NamedTuple):
    chance: float
    choices: list[Choice]

    @property
    def working(self) -> str:
        told = []
        for kind in dict.fromkeys(choice.kind for choice in self.choices):
            own = [choice for choice in self.choices if choice.kind == kind]
            odds = exp(min(-sum(log(choice.chance) for choice in own if choice.right), 700))
            told.append(f"{sum(c.right for c in own)} of {len(own)} {kind} (1 in {odds:,.0f})")
        return "; ".join(told)


def luck(world: World, turns: Sequence[Turn]) -> Luck:
    if not facts(world).plan:
        return Luck(1.0, [])
    choices = blind_choices(world, turns)
    choices += (Choice("codes", guess.chance, True) for guess in first_tellings(world, turns))
    return Luck(chance_of(choices), choices)


def chance_of(choices: Sequence[Choice]) -> float:
    return 1 / max(sum(knower.weight * _ratio(knower, choices) for knower in _KNOWERS), 1.0)


def _ratio(knower: Knower, choices: Sequence[Choice]) -> float:
    total = 0.0
    for choice in choices:
        knows = knower.on_ways if choice.kind == WAYS else knower.otherwise
        factor = 1 - knows + (knows / choice.chance if choice.right else 0)
        if not factor:
            return 0.0
        total += log(factor)
    return exp(min(total, 700))
