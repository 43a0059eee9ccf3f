"""A word or a number whose parts are scattered, each beside a sign. Wiring: their order.

No part is guarded: a player who knew the code would skip the guard, and so would the optimum.
"""

from dungeon.generator.plan import Family
from dungeon.generator.site import Site, the


def build(site: Site) -> None:
    size, spoken = min(site.level + 2, 5), site.stream.chance(50)
    kind = "word" if spoken else "number"
    order = site.wire(lambda stream: stream.shuffled(range(size)))
    pieces = site.sheet.words.secret(site.puzzle.id, size, spoken)
    secret = site.sheet.new_id("secret")
    site.sheet.secrets[secret] = {"value": [pieces[n] for n in order]}
    site.parts.append(secret)
    signs = site.marks("sign", size)
    for n, sign in enumerate(signs):
        site.note(site.say(f"{kind}-part", sign=sign, part=f"{{{secret}.{order.index(n) + 1}}}"))
    mirrored = site.level > 2 and site.stream.chance(50)
    row = ", ".join(signs[n] for n in (order[::-1] if mirrored else order))
    text = site.say(f"{kind}-face", row=row)
    face = site.barrier(f"{text} {site.say('backwards')}" if mirrored else text)
    entry, room = site.sheet.things[face], site.output.room
    entry["also"] = [*entry.get("also", ()), "signs", *["combination", "dial"] * (not spoken)]
    accepted = f"{site.say(f'{kind}-right')} {site.opens(room)}"
    site.rule(f"say {secret} to {face}", accepted, f"{face}.closed", [f"open {face}"])
    site.rule(
        f"say anything to {face}", site.say(f"{kind}-wrong", face=the(face)), f"{face}.closed"
    )
    site.done(
        f"{face}.open",
        f"{{The {face}}} opens to a {kind}. Each part is written beside a sign, and it shows the "
        f"signs {'from last to first' if mirrored else 'in order'}.",
    )


FAMILY = Family("code", build, ("way", "cache"), remote=False)
