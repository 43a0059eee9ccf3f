"""Locks and keys, matched by a sign. Wiring: which of two unguarded keys fits."""

from dungeon.generator.plan import Family
from dungeon.generator.site import NUMBERS, Site, listing, the


def build(site: Site) -> None:
    locks = len(site.puzzle.slots)
    places = [site.spot(slot) for slot in range(locks)]
    rival = not site.guarded()
    places += [site.anywhere()] * rival
    signs = site.marks("sign", len(places))
    keys = [
        site.thing("key", places[n], site.vary("key", n, sign=sign), portable=True)
        for n, sign in enumerate(signs)
    ]
    fitting = list(range(locks))
    if rival:
        fitting[0] = site.wire(lambda stream: stream.choice((0, locks)))
    stamps = listing([f"the {signs[n]}" for n in fitting])
    if locks == 1:
        text = site.say("lock", signs=stamps)
    else:
        text = site.say("locks", count=NUMBERS[locks], signs=stamps)
    face = site.barrier(text, locked_by=[keys[n] for n in fitting])
    right = listing([the(keys[n]) for n in fitting])
    site.done(f"{face}.open", f"{{The {face}}} is unlocked with {right}.")


FAMILY = Family("lock", build, ("way", "cache"), parts=lambda level: ("portable",), remote=False)
