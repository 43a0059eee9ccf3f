"""A sound that opens something. Wiring: which voice, and at which listening horn."""

from dungeon.generator.plan import Family
from dungeon.generator.site import Site, the


def build(site: Site) -> None:
    count = 2 + (site.level > 2)
    distant = site.level > 1 and len(site.puzzle.area.rooms) > 1
    right, horn = site.wire(
        lambda stream: (0 if site.guarded() else stream.below(count), stream.below(2)),
        lambda a, b: a[0] != b[0] or (site.guarded() and a[1] != b[1]),
    )
    voices = site.marks("voice", count)
    bells = [
        site.thing("bell", site.anywhere() if n else site.spot(), site.say("bell"), portable=True)
        for n in range(count)
    ]
    hum = site.say("sound-face", voice=voices[right])
    face = site.barrier(hum)
    site.rule(f"listen {face}", hum)
    room = site.output.room
    site.sheet.rooms[room]["sound"] = site.say("faint-hum", face=the(face))
    if distant:
        first = site.remote()
        others = [other for other in site.puzzle.area.rooms if other != first]
        rooms, signs = [first, site.sheet.quietest(others, site.stream)], site.marks("sign", 2)
        horns = [site.thing("horn", rooms[n], site.say("horn", sign=signs[n])) for n in range(2)]
        room = rooms[horn]
        site.link(horns[horn], face)
        site.note(site.say("sound-clue-afar", face=the(face), sign=signs[horn]))
    else:
        site.note(site.say("sound-clue", face=the(face)))
    rung = [site.say("rung", bell=the(bells[n]), voice=voices[n]) for n in range(count)]
    ready = f"player in {room} and {face}.closed"
    site.rule(f"ring {bells[right]}", f"{rung[right]} {site.opens(room)}", ready, [f"open {face}"])
    for bell, sound in zip(bells, rung, strict=True):
        site.rule(f"ring {bell}", f"{sound} {site.say('unanswered')}")
    site.done(f"{face}.open", f"Sounding {the(bells[right])} in {the(room)} opens {the(face)}.")


FAMILY = Family("sound", build, ("way", "cache"), parts=lambda level: ("portable",))
