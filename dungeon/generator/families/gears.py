"""Rotating rooms in a row, geared together. Wiring: how far each crank turns each room.

The gearing is invertible modulo 4, so exactly one count of turns for each crank opens the way.
"""

from typing import NamedTuple

from dungeon.compass import SIDES
from dungeon.generator.families.levers import is_invertible
from dungeon.generator.families.rotation import add_drum, doorways
from dungeon.generator.layout import turned
from dungeon.generator.plan import Family
from dungeon.generator.site import NUMBERS, Site, either, listing, the
from dungeon.stream import Stream

_ORDINALS = ("first", "second", "third", "fourth")
_TURNS = {1: "a quarter turn clockwise", 2: "half a turn", 3: "a quarter turn anticlockwise"}


class Wiring(NamedTuple):
    steps: list[list[int]]  # by crank, then by room
    turns: list[int]  # of each crank, from the start to the open way
    gauges: list[int]  # the room that each gauge copies


def drums(level: int) -> int:
    return max(2, level)


def _draw(stream: Stream, size: int) -> Wiring:
    while True:
        steps = [[0] * size for _ in range(size)]
        for row in steps:
            first, second = stream.shuffled(range(size))[:2]
            row[first], row[second] = stream.choice((1, 3)), stream.between(1, 3)
        turns = [stream.between(1, 3) for _ in range(size)]
        wiring = Wiring(steps, turns, stream.shuffled(range(size)))
        if is_invertible(steps) and all(_offset(wiring, drum) for drum in range(size)):
            return wiring


def _offset(wiring: Wiring, drum: int) -> int:
    return sum(row[drum] * n for row, n in zip(wiring.steps, wiring.turns, strict=True)) % 4


def _notches(drum: str, openings: list[str]) -> str:
    pairs = [{turned(side, turn) for side in openings} for turn in range(4)]
    shown = [" and ".join(f"{{{side}}}" for side in SIDES if side in pair) for pair in pairs]
    return "".join(either(f"{drum}.turn == {turn}", text) for turn, text in enumerate(shown))


def build(site: Site) -> None:
    route, size = site.output.route, drums(site.level)
    inner = route[1:-1]
    wiring = site.wire(lambda stream: _draw(stream, size), lambda a, b: a.turns != b.turns)
    openings = [
        [turned(side, -_offset(wiring, n)) for side in doorways(site, route, n + 1)]
        for n in range(size)
    ]
    rooms = site.control_rooms(size, together=site.direct)
    gauges, readings = [], []
    blind = size > 2 and not site.direct  # one room has no gauge, and must be inferred
    for n, copied in enumerate(range(size) if site.direct else wiring.gauges[: size - blind]):
        notches = _notches(inner[copied], openings[copied])
        text = site.say("gauge", notches=notches)
        if site.direct:
            text += " " + site.say("gauge-label", nth=_ORDINALS[n])
        # No gauge is guarded, so the train can be watched from the start.
        room = rooms[n] if rooms[n] in site.puzzle.area.rooms else rooms[0]
        gauges.append(gauge := site.clue(site.thing("gauge", room, text)))
        site.link(inner[copied], gauge)
        readings.append((room, site.say("gauge-reads", gauge=the(gauge), notches=notches)))
    cranks = []
    for room, steps in zip(rooms, wiring.steps, strict=True):
        nearest = next(drum for drum, step in zip(inner, steps, strict=True) if step)
        sound = site.heard("gears-turn", room, nearest) or site.say("crank-stiff")
        seen = [] if site.silent else [reading for at, reading in readings if at == room]
        crank = {"sound": " ".join([sound, *seen])}
        cranks.append(site.thing("crank", room, site.say("crank-geared"), crank=crank))
    site.hold_fast(cranks[0], f"turn {cranks[0]}")
    for n, drum in enumerate(inner):
        by = {crank: row[n] for crank, row in zip(cranks, wiring.steps, strict=True) if row[n]}
        add_drum(site, drum, openings[n], by)
    values = {"cranks": listing([*map(the, cranks)]), "gauges": listing([*map(the, gauges)])}
    values["which"] = site.say("all-but-one" if blind else "all-of-them")
    values["way"] = f"{{{site.map.way(route[-2], route[-1])}}}"
    site.note(site.say("gears-clue", count=NUMBERS[size], near=the(route[0]), **values))
    told = [
        f"{{The {crank}}} rotates "
        + listing([f"{the(inner[n])} {_TURNS[step]}" for n, step in enumerate(row) if step])
        + "."
        for crank, row in zip(cranks, wiring.steps, strict=True)
    ]
    site.done(f"player in {route[-1]}", " ".join(told))


FAMILY = Family("gears", build, ("way",), parts=lambda level: ("fixed",), inner=drums, powered=True)
