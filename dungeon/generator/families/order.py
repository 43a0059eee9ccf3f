"""Controls to be worked in the right order. A wrong one starts it over. Wiring: the order."""

from dungeon.generator.families.relations import add_order_notes
from dungeon.generator.plan import Family
from dungeon.generator.site import Site, the


def build(site: Site) -> None:
    size = min(5, max(3, site.level + 1) + (site.level > 1 and site.stream.chance(50)))
    order = site.wire(lambda stream: stream.shuffled(range(size)))
    room = site.remote()  # all in one room, so that a slip can always be made good
    signs = site.marks("sign", size)
    tiles = [site.thing("tile", room, site.say("tile"), mark=sign) for sign in signs]
    face = site.barrier(site.say("order-face", signs=", ".join(sorted(signs))))
    site.sheet.counters[step := site.sheet.new_id("step")] = size - 1
    for nth, n in enumerate(order):
        push, pressed = f"push {tiles[n]}", site.say("tile-pressed", tile=the(tiles[n]))
        caught = f"{pressed} {site.say('ratchet-holds') if site.direct else ''}"
        slipped = f"{pressed} {site.say('ratchet-slips') if site.direct else ''}"
        due = f"{face}.closed and {step} == {nth}" if nth else f"{face}.closed"
        if nth < size - 1:
            site.rule(push, caught, due, [f"set {step} to {nth + 1}"])
        else:
            opened = f"{pressed} {site.opens(room)}"
            site.rule(push, opened, due, [f"open {face}", f"set {step} to 0"])
        if nth:
            site.rule(push, slipped, f"{face}.closed", [f"set {step} to 0"])
        site.rule(push, pressed)
        site.link(tiles[n], face)
    site.buttons(tiles)
    add_order_notes(site, "order-facts", face, [signs[n] for n in order])
    sequence = ", then ".join(the(tiles[n]) for n in order)
    site.done(f"{face}.open", f"{{The {face}}} opens after {sequence}, with no other between.")


FAMILY = Family("order", build, ("way", "cache"))
