"""A beam gathered through a tinted lens. Wiring: which tint, and how the mirror must stand."""

from dungeon.generator.plan import Family
from dungeon.generator.site import Site, either, the

_TILTS = ["level", "raised", "lowered"]


def build(site: Site) -> None:
    room, count = site.output.room, 2 + (site.level > 2)
    mirrored = site.level > 1 and site.stream.chance(25 * site.level)
    right, tilt = site.wire(
        lambda stream: (0 if site.guarded() else stream.below(count), stream.between(1, 2)),
        lambda a, b: a[0] != b[0] or (site.guarded() and a[1] != b[1]),
    )
    tints = site.marks("tint", count)
    lenses = [
        site.thing(
            "lens",
            site.anywhere() if n else site.spot(),
            site.say("lens", tint=tint),
            mark=tint,
            portable=True,
        )
        for n, tint in enumerate(tints)
    ]
    face = site.barrier(site.say("lens-face"))
    lamp = site.thing("lamp", room, site.say("lamp"), light="unlit")
    aimed, targets, how = f"{lamp}.lit", [face, lamp], ""
    if mirrored:
        mirror = site.thing("mirror", room, site.say("mirror", lamp=the(lamp)), states=_TILTS)
        aimed += f" and {mirror} is {_TILTS[tilt]}"
        targets.append(mirror)
        how = f" and {the(mirror)} {_TILTS[tilt]}"
        site.link(mirror, face)
    beam = either(aimed, site.say("beam-hits", face=the(face)), site.say("beam-misses"))
    site.sheet.rules.append({"during": f"light {lamp}", "say": beam})
    if mirrored:
        tilted = site.say("mirror-tilts", mirror=the(mirror), position=f"{{{mirror}.state}}")
        site.rule(
            f"turn {mirror}", f"{tilted} {either(f'{lamp}.lit', beam)}", do=[f"advance {mirror}"]
        )
    uses = [[*(f"use {lens} on {at}" for at in targets), f"use {lens}"] for lens in lenses]
    shut = f"player in {room} and {face}.closed"
    focused = site.say("focused", tint=tints[right], face=the(face))
    site.rule(uses[right], f"{focused} {site.opens(room)}", f"{shut} and {aimed}", [f"open {face}"])
    for tint, actions in zip(tints, uses, strict=True):
        wrong = f"{site.say('focused', tint=tint, face=the(face))} {site.say('wrong-tint')}"
        site.rule(actions, either(aimed, wrong, site.say("no-beam")), shut)
    site.rule([f"use {lens}" for lens in lenses], site.say("magnifies"))
    site.link(lamp, face)
    site.note(site.say("lens-clue", face=the(face), tint=tints[right]))
    site.done(
        f"{face}.open",
        f"With {the(lamp)} lit{how}, {the(lenses[right])} gathers the beam on {the(face)} and "
        "opens it.",
    )


FAMILY = Family("lens", build, ("way", "cache"), parts=lambda level: ("portable",), remote=False)
