"""Remote levers, each of which flips several pins. Wiring: which pins, and which pattern opens.

The wiring is invertible, so each pattern of pins belongs to exactly one setting of the levers.
"""

from typing import NamedTuple

from dungeon.generator.plan import Family
from dungeon.generator.site import NUMBERS, Site, either, listing, the
from dungeon.stream import Stream

_POSITIONS = ["up", "down"]
_PINS = ("sunk", "raised")


class Wiring(NamedTuple):
    flips: list[list[int]]  # by lever, then by pin
    start: list[int]
    settings: list[list[int]]  # of the levers, for each reward


def is_invertible(matrix: list[list[int]]) -> bool:
    """Modulo 2, and so modulo 4 as well."""
    basis: list[int] = []
    for entries in matrix:
        row = sum(entry % 2 << n for n, entry in enumerate(entries))
        for known in basis:
            row = min(row, row ^ known)
        basis.append(row)
    return all(basis)


def _draw(stream: Stream, size: int, rewards: int, needed: list[int]) -> Wiring:
    def bits() -> list[int]:
        return [stream.below(2) for _ in range(size)]

    flips = [bits() for _ in range(size)]
    while not is_invertible(flips) or sum(sum(row) == 1 for row in flips) > 1:
        flips = [bits() for _ in range(size)]
    settings: list[list[int]] = []
    while len(settings) < rewards:
        setting = bits()
        if sum(setting) > 1 and setting not in settings and all(setting[n] for n in needed):
            settings.append(setting)
    return Wiring(flips, bits(), settings)


def _single(site: Site) -> None:
    """Two levers, of which one is connected."""
    rooms = site.control_rooms(2, together=False)
    signs = site.marks("sign", 2)
    levers = [
        site.thing("lever", room, site.say("lever-signed", sign=sign), states=_POSITIONS)
        for room, sign in zip(rooms, signs, strict=True)
    ]
    right = 0 if site.power else site.wire(lambda stream: stream.below(2))
    site.hold_fast(levers[0], f"pull {levers[0]}")
    for n, (lever, room) in enumerate(zip(levers, rooms, strict=True)):
        moved = site.say("lever-moves", lever=the(lever), position=f"{{{lever}.state}}")
        sound = site.heard("chain-runs", room, site.output.room) if n == right else ""
        site.rule(f"pull {lever}", f"{moved} {sound}", do=[f"toggle {lever}"])
    down = f"{levers[right]} is down"
    face = site.obstacle(site.output, down, site.say("chain", sign=signs[right]))
    site.link(levers[right], face)
    site.done(down, f"{{The {face}}} is out of the way while {the(levers[right])} is down.")


def build(site: Site) -> None:
    if site.level == 1:
        _single(site)
        return
    size, needed = site.level + 1, site.needed_controls()
    wiring = site.wire(
        lambda stream: _draw(stream, size, len(site.outputs), needed),
        lambda a, b: all(map(list.__ne__, a.settings, b.settings)),
    )
    rooms = site.control_rooms(size, together=site.direct)
    levers = [site.thing("lever", room, site.say("lever"), states=_POSITIONS) for room in rooms]
    pins = [site.flag("pin", bool(raised)) for raised in wiring.start]
    row = ", ".join(either(pin, _PINS[1], _PINS[0]) for pin in pins)
    shown_in = rooms[0] if site.direct else site.output.room
    rack = site.clue(site.thing("rack", shown_in, site.say("rack", count=NUMBERS[size], row=row)))
    site.hold_fast(levers[0], f"pull {levers[0]}")
    for lever, room, flips in zip(levers, rooms, wiring.flips, strict=True):
        moved = site.say("lever-moves", lever=the(lever), position=f"{{{lever}.state}}")
        clicks = f"{NUMBERS[sum(flips)]} {'click' if sum(flips) == 1 else 'clicks'}"
        sound = site.heard("pins-move", room, shown_in, clicks=clicks)
        if room == shown_in and not site.silent:
            sound = site.say("rack-reads", rack=the(rack), row=row)
        flipped = [pin for pin, flip in zip(pins, flips, strict=True) if flip]
        site.rule(
            f"pull {lever}", f"{moved} {sound}", do=[f"toggle {x}" for x in (lever, *flipped)]
        )
        site.link(lever, rack)
    conditions, told = [], []
    for output, setting in zip(site.outputs, wiring.settings, strict=True):
        down = [n for n in range(size) if setting[n]]
        pattern = [
            (wiring.start[p] + sum(wiring.flips[n][p] for n in down)) % 2 for p in range(size)
        ]
        text = site.say("pattern", row=", ".join(_PINS[pin] for pin in pattern))
        conditions.append(
            " and ".join(f"{lever} is {_POSITIONS[setting[n]]}" for n, lever in enumerate(levers))
        )
        face = site.obstacle(output, conditions[-1], text)
        for lever in levers:
            site.link(lever, face)
        lowered = listing([the(levers[n]) for n in down])
        told.append(f"{{The {face}}} is out of the way while only {lowered} are down.")
    faces = listing([the(output.face) for output in site.outputs])
    site.note(
        site.say("levers-clue", levers=listing([*map(the, levers)]), rack=the(rack), faces=faces)
    )
    site.done(" or ".join(conditions), " ".join(told))


FAMILY = Family(
    "levers",
    build,
    ("way", "cache", "power"),
    parts=lambda level: ("fixed",) if level > 1 else (),
    forks_from=2,
    powered=True,
)
