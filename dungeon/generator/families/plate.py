"""Weights on a plate that holds a distant obstacle open. Wiring: which weights make the load."""

from dungeon.generator.plan import Family
from dungeon.generator.site import Site, either, listing, the
from dungeon.stream import Stream

# No two selections from one set weigh the same.
_SETS = {
    3: ((2, 3, 4), (3, 5, 6), (2, 5, 8), (3, 4, 8), (4, 6, 7)),
    4: ((3, 5, 6, 7), (2, 3, 4, 8), (4, 6, 7, 8), (3, 6, 7, 8), (2, 5, 8, 9)),
}
_LIGHT, _HEAVY = 2, 9


def _reading(plate: str, weights: list[tuple[str, int]], total: int = 0) -> str:
    if not weights:
        return str(total)
    (weight, value), *rest = weights
    return either(
        f"{weight} on {plate}", _reading(plate, rest, total + value), _reading(plate, rest, total)
    )


def build(site: Site) -> None:
    simple = site.sheet.settings.intricacy == 1
    size = 2 if simple else 4 if site.level > 2 or site.stream.chance(25 * site.level) else 3

    def draw(stream: Stream) -> list[int]:
        while True:
            load = sorted(
                stream.shuffled(range(size))[: 1 if simple else stream.between(2, size - 1)]
            )
            if 0 in load or not site.guarded():
                return load

    load = site.wire(draw)
    if simple:
        values = [_HEAVY if n in load else _LIGHT for n in range(size)]
    else:
        values = site.stream.shuffled(site.stream.choice(_SETS[size]))
    weights = []
    for n, value in enumerate(values):
        text = site.say("weight", value=value) if site.level < 3 else site.say("weight-unmarked")
        weights.append(
            site.thing("weight", site.anywhere() if n else site.spot(), text, portable=True)
        )
    room, total = site.remote(), sum(values[n] for n in load)
    plate = site.thing("plate", room, "", surface=True, accepts=weights)
    needle = site.say(
        "needle", plate=the(plate), total=_reading(plate, list(zip(weights, values, strict=True)))
    )
    site.sheet.things[site.clue(plate)]["text"] = f"{site.say('plate')} {needle}"
    if not site.silent:
        puts = [f"put {weight} on {plate}" for weight in weights]
        site.sheet.rules.append({"during": puts, "say": needle})
    tests = [f"{weights[n]} on {plate}" for n in load]
    tests += [f"{weights[n]} not on {plate}" for n in range(size) if n not in load and not simple]
    loaded = " and ".join(tests)
    text = site.say("counterweight" if simple else "counterweight-exact", total=total)
    face = site.obstacle(site.output, loaded, text)
    site.link(plate, face)
    site.note(site.say("plate-clue", plate=the(plate), face=the(face)))
    right = listing([the(weights[n]) for n in load])
    others = "" if simple else " and nothing else"
    site.done(loaded, f"{{The {face}}} is out of the way while {the(plate)} bears {right}{others}.")


FAMILY = Family("plate", build, ("way", "cache", "power"), parts=lambda level: ("portable",))
