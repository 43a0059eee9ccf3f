"""A word or a number whose parts are scattered, each beside a sign. Wiring: their order.

No part is guarded: a player who knew the code would skip the guard, and so would the optimum.
"""

from dungeon.generator.families.relations import add_order_notes
from dungeon.generator.plan import Family
from dungeon.generator.site import Site, the

_PARTS = {1: 3, 2: 4, 3: 4, 4: 5}


def build(site: Site) -> None:
    size, spoken = _PARTS[site.level], site.stream.chance(50)
    kind = "word" if spoken else "number"
    order = site.wire(lambda stream: stream.shuffled(range(size)))
    pieces = site.sheet.words.secret(site.puzzle.id, size, spoken)
    secret = site.sheet.new_id("secret")
    site.sheet.secrets[secret] = {"value": [pieces[n] for n in order]}
    site.parts.append(secret)
    signs = site.marks("sign", size)
    for n, sign in enumerate(signs):
        site.note(
            site.vary(f"{kind}-part", n, sign=sign, part=f"{{{secret}.{order.index(n) + 1}}}")
        )
    row = [signs[n] for n in order]
    if site.level < 3:
        face = site.barrier(site.say(f"{kind}-face", row=", ".join(row)))
    else:
        face = site.barrier(site.say(f"{kind}-face-loose", row=", ".join(sorted(row))))
        add_order_notes(site, "code-facts", face, row)
    entry, room = site.sheet.things[face], site.output.room
    entry["also"] = [*entry.get("also", ()), "signs", *["combination", "dial"] * (not spoken)]
    accepted = f"{site.say(f'{kind}-right')} {site.opens(room)}"
    site.rule(f"say {secret} to {face}", accepted, f"{face}.closed", [f"open {face}"])
    site.rule(
        f"say anything to {face}", site.say(f"{kind}-wrong", face=the(face)), f"{face}.closed"
    )
    site.done(
        f"{face}.open",
        f"{{The {face}}} opens to a {kind}. Each part is written beside a sign, and the order of "
        f"the signs is {', '.join(row)}.",
    )


FAMILY = Family("code", build, ("way", "cache"), remote=False)
