"""A rotating room with two openings. Wiring: which crank, which way round, and how far."""

from typing import NamedTuple

from dungeon.compass import SIDES
from dungeon.generator.layout import turned
from dungeon.generator.plan import Family
from dungeon.generator.site import Site, the
from dungeon.stream import Stream

_SENSE = {1: "clockwise", 3: "anticlockwise"}


class Wiring(NamedTuple):
    crank: int
    step: int  # quarter turns clockwise
    turns: tuple[int, ...]  # until each way is open


def doorways(site: Site, route: list[str], at: int) -> list[str]:
    """The two sides of an inner room by which a route passes."""
    return [site.map.way(route[at], route[at + n]) for n in (-1, 1)]


def add_drum(site: Site, room: str, openings: list[str], by: dict[str, int]) -> None:
    sides = [side for side in SIDES if side in openings or site.sheet.presolved]
    rotates = {"openings": sides, "by": by, "blocked": site.say("drum-blocks")}
    site.own_room(room, "drum", rotates=rotates)


def build(site: Site) -> None:
    near, drum = site.output.route[:2]
    needs_handle = site.guarded() or site.stream.chance(25)
    rival = not needs_handle and not site.power and site.level > 1
    rooms = [site.control_room(), *[site.remote(1)] * rival]
    passages = [set(doorways(site, output.route, 1)) for output in site.outputs]

    def openings(step: int, turns: int) -> set[str]:
        return {turned(side, -step * turns) for side in passages[0]}

    def draw(stream: Stream) -> Wiring:
        while True:
            step = stream.choice((1, 3))
            start = openings(step, stream.between(1, 3))
            after = [{turned(side, step * n) for side in start} for n in range(4)]
            if all(turns := tuple(after.index(passage) for passage in passages)):
                return Wiring(stream.below(len(rooms)), step, turns)

    wiring = site.wire(draw, lambda a, b: all(map(int.__ne__, a.turns, b.turns)))
    cranks = []
    for n, room in enumerate(rooms):
        sound = site.heard("drum-turns", room, drum) if n == wiring.crank else ""
        crank = {"sound": sound or site.say("crank-quiet")}
        if needs_handle:
            crank["needs"] = site.thing("handle", site.spot(), site.say("handle"), portable=True)
        text = site.say("crank-socket" if needs_handle else "crank")
        cranks.append(
            site.thing(
                "spindle" if needs_handle else "crank",
                room,
                text,
                site.sheet.new_id("crank"),
                crank=crank,
            )
        )
    crank_id = cranks[wiring.crank]
    site.hold_fast(crank_id, f"turn {crank_id}")
    add_drum(site, drum, sorted(openings(wiring.step, wiring.turns[0])), {crank_id: wiring.step})
    shown_in = rooms[0] if site.direct else site.anywhere()
    diagram = site.clue(site.thing("diagram", shown_in, site.say("diagram"), diagram=drum))
    site.note(site.say("rotation-clue", near=the(near), diagram=the(diagram)))
    site.done(
        " or ".join(f"player in {output.route[-1]}" for output in site.outputs),
        f"Each turn of {the(crank_id)} rotates {the(drum)} a quarter turn {_SENSE[wiring.step]}. "
        f"{{The {diagram}}} shows green where one of its two openings meets a doorway.",
    )


FAMILY = Family(
    "rotation",
    build,
    ("way",),
    parts=lambda level: ("portable",),
    inner=lambda level: 1,
    forks_from=1,
    hub=True,
    powered=True,
)
