"""A catch that shows only in the dark. Wiring: which stud, and which cord shuts out the light."""

from dungeon.generator.plan import Family
from dungeon.generator.site import Site, either, the


def build(site: Site) -> None:
    room = site.output.room
    shuttered = site.guarded() or (site.level > 1 and site.stream.chance(60))
    count = 2 + (site.level > 1)
    right, cord = site.wire(
        lambda stream: (stream.below(count), 0 if site.guarded() else stream.below(2)),
        lambda a, b: a[0] != b[0],
    )
    site.own_room(room, "dark", dark="true", dark_text=site.say("dark"))
    source = _skylight(site, room, cord) if shuttered else _lamp(site, room)
    signs = site.marks("sign", count)
    studs = [site.thing("stud", room, site.say("stud"), mark=sign, seen="dark") for sign in signs]
    face = site.barrier(site.say("dark-face", sign=signs[right]), seen="always")
    opened = f"{site.say('stud-gives')} {site.opens(room)}"
    site.rule(f"push {studs[right]}", opened, f"{face}.closed", [f"open {face}"])
    site.rule([f"push {stud}" for stud in studs], site.say("stud-firm"))
    site.buttons(studs)
    for stud in studs:
        site.link(source, stud)
    site.note(site.say("darkness-clue", room=the(room), face=the(face)))
    site.done(
        f"{face}.open",
        f"{{The {source}}} darkens {the(room)}. Only then does {the(studs[right])} show, which "
        f"opens {the(face)}.",
    )


def _lamp(site: Site, room: str) -> str:
    return site.thing("flame", room, site.say("flame"), light="lit")


def _skylight(site: Site, room: str, right: int) -> str:
    places = [site.spot() if site.guarded() else site.remote(), site.remote(1)]
    cords = [site.thing("cord", at, site.say("cord"), states=["up", "down"]) for at in places]
    for n, (cord, at) in enumerate(zip(cords, places, strict=True)):
        moved = site.say("lever-moves", lever=the(cord), position=f"{{{cord}.state}}")
        shuts, opens = (site.heard(f"shutter-{does}", at, room) for does in ("shuts", "opens"))
        sound = either(f"{cord} is down", shuts, opens) if n == right and shuts else ""
        site.rule(f"pull {cord}", f"{moved} {sound}", do=[f"toggle {cord}"])
    entry = site.sheet.rooms[room]
    entry |= {"dark": f"{cords[right]} is down", "text": f"{entry['text']} {site.say('skylight')}"}
    return cords[right]


FAMILY = Family(
    "darkness",
    build,
    ("way", "cache"),
    parts=lambda level: ("fixed",) if level > 1 else (),
    inner=lambda level: 1,
    annex=True,
    remote=False,
)
