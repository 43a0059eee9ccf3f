"""Lets the things and the small words settle a verb that is unknown or vague. Engine 1 does not."""

from dungeon.commands.clauses import Clause, shape
from dungeon.commands.vocabulary import Verbs, kin
from dungeon.commands.words import ARTICLES, PREPOSITIONS, word_set
from dungeon.compiler.catalogue import Thing
from dungeon.engine.interpreter.nouns import detailed
from dungeon.engine.interpreter.objects import TOOL_LINKS, Objects
from dungeon.engine.sight import labelled

_PLACING = ("in", "into", "inside", "on", "onto", "upon", "atop", "to")
_SOURCES = ("from", "out", "off")
_WITHIN = ("under", "underneath", "beneath", "below", "behind", "inside", "into", "in", "within")
_LIFTING = word_set("lift hold hoist raise pluck choose select")
_LIDS = word_set("lid hatch trapdoor cover grate grating flap")
_CHOOSING = word_set("pick choose select guess")
_BUTTONS = word_set("button stud boss switch key knob")
_JABBING = word_set("poke prod tap punch hit")
_ON_A_FIXTURE = {"lift": "move", "throw": "pull", "screw": "turn", "unscrew": "turn"}
_BY_PARTICLE = {
    **dict.fromkeys(("round", "around", "clockwise", "reverse"), "turn"),
    **dict.fromkeys(("in", "inward", "inwards", "against"), "push"),
    **dict.fromkeys(("outward", "outwards"), "pull"),
    "aside": "move",
}


def inferred(clause: Clause, objects: Objects, verbs: Verbs) -> Clause:
    """`clause.nouns` are filled in even where its verb is None."""
    if not clause.nouns or not clause.nouns.named or clause.words[0] in verbs.own:
        return clause
    found = objects.matches(clause.nouns.named[0]) or detailed(clause.nouns.named[0], objects.view)
    if _reaches_in(clause, found):
        return clause._replace(verb="search")
    if not found:
        return _by_its_tool(clause, objects) or clause
    thing, ruled = found[0], objects.world.rulebook.verbs_for
    others = [t for _, nouns in clause.links for noun in nouns.named for t in objects.matches(noun)]
    if clause.verb in ruled(thing.id, others[-1].id if others else ""):
        return clause
    if by_tool := _by_its_tool(clause, objects):
        return by_tool
    if others and (verb := _of_two(clause, thing, others[-1], objects)):
        return _with_tool_first(clause) if verb == "use" else clause._replace(verb=verb)
    is_placed = bool(clause.links) and clause.links[-1][0] in _PLACING[:-1] and thing.spec.portable
    if is_placed and not others and clause.verb in (None, "wait", "sit"):
        return clause._replace(verb="put")  # on scenery
    if verb := _of_one(clause, thing, objects):
        return clause._replace(verb=verb)
    return clause


def with_nouns(clause: Clause, verbs: Verbs) -> Clause:
    """Reads what follows an unknown verb as it would after a known one."""
    if clause.words[0] in PREPOSITIONS | ARTICLES:
        return clause
    known = shape(("use", *clause.words[1:]), verbs)
    return clause if known.stumble else clause._replace(nouns=known.nouns, links=known.links)


def _reaches_in(clause: Clause, found: list[Thing]) -> bool:
    """`poke around in the moss`, `gaze into the tank`, `check the back of the chart`."""
    opening = [word for word in clause.words[1:3] if word not in ("around", "about", "round")]
    if opening[:1] == ["through"]:
        is_hollow = bool(found) and found[0].spec.container and not clause.links
        return clause.verb in ("use", "examine") and is_hollow
    is_hidden_side = "of" in clause.words and not {"back", "underside"}.isdisjoint(clause.words)
    looks = clause.verb in (None, "touch", "examine", "look") or clause.words[0] == "fish"
    return looks and (is_hidden_side or (bool(opening) and opening[0] in _WITHIN))


def _by_its_tool(clause: Clause, objects: Objects) -> Clause | None:
    """`use the lever to open the door` is to work the lever."""
    if not clause.links or clause.links[-1][0] != "using":
        return None
    nouns = clause.links[-1][1]
    tools = [thing for noun in nouns.named for thing in objects.matches(noun)]
    if (
        len(tools) != 1
        or tools[0].spec.portable
        or not objects.world.rulebook.verbs_for(tools[0].id)
    ):
        return None
    objects.ignored.append(" ".join(("to", *clause.words[: clause.words.index("using")])))
    return Clause(("use", *nouns.named[0]), "use", nouns, times=clause.times)


def _of_two(clause: Clause, thing: Thing, other: Thing, objects: Objects) -> str | None:
    verb, link = clause.verb, clause.links[-1][0]
    if link in TOOL_LINKS:
        if "key" in other.words and thing.open:
            if clause.words[0] in ("secure", "fasten", "bolt", "seal"):
                return "lock"
            if verb in (None, "untie", "undo", "drop"):
                return "unlock"
        return "use" if verb is None else None
    if not thing.spec.portable or objects.holder(thing, objects.state) is other:
        return None
    if link in _PLACING:
        if verb in (None, "wait", "sit"):
            return "put"
        moves = verb in ("move", "pull", "push", "throw", "give")
        return "put" if moves and (other.shows_contents or link in ("in", "into")) else None
    return "use" if verb is None and link == "at" else None


def _with_tool_first(clause: Clause) -> Clause:
    link, nouns = clause.links[-1]
    if link not in TOOL_LINKS or not clause.nouns:
        return clause._replace(verb="use")
    return clause._replace(verb="use", nouns=nouns, links=(("on", clause.nouns),))


def _of_one(clause: Clause, thing: Thing, objects: Objects) -> str | None:
    ruled = objects.world.rulebook.verbs_for(thing.id)
    if clause.verb in ("light", "extinguish") and not thing.lit:
        if clause.words[0] == "turn":
            return "turn" if "turn" in ruled else None  # turn off the valve
        if clause.words[0] == "shut":
            return "close"
    if thing.lit and (verb := _of_a_light(clause)):
        return verb
    if clause.verb and not {*kin(clause.verb)}.isdisjoint(ruled):
        return None
    if verb := _of_a_control(clause, thing, ruled):
        return verb
    if thing.spec.portable:
        verb = _of_a_portable(clause, objects.is_held(thing))
    else:
        verb = _of_a_fixture(clause, thing, ruled)
    return verb or _by_particle(clause, thing)


def _particles(clause: Clause) -> set[str]:
    """The small words just after the verb or at the end, such as the `up` of `pick it up`."""
    return {*clause.words[1:2], *clause.words[2:][-2:]} - {link for link, _ in clause.links}


def _of_a_light(clause: Clause) -> str | None:
    particles = _particles(clause)
    if clause.words[0] == "kill" or (clause.verb is None and "off" in particles):
        return "extinguish"
    ends_in_on = "on" in clause.words[2:] and "on" in particles
    return "light" if ends_in_on and clause.verb in (None, "wear", "put", "strike") else None


def _of_a_control(clause: Clause, thing: Thing, ruled: list[str]) -> str | None:
    word = clause.words[0]
    if word == "advance" and "turn" in ruled and PREPOSITIONS.isdisjoint(clause.words[1:2]):
        return "turn"
    if word in _JABBING and "push" in ruled and thing.call[-1] in _BUTTONS:
        return "push"
    return None


def _of_a_fixture(clause: Clause, thing: Thing, ruled: list[str]) -> str | None:
    word = clause.words[0]
    if word in _CHOOSING and "up" not in _particles(clause) and (ruled or word != "pick"):
        return "use"
    if word in ("pull", "yank", "haul") and clause.verb == "take":
        return "pull"
    if word in ("lift", "raise", "throw") and thing.open and thing.call[-1] in _LIDS:
        return "open"
    return None if clause.links else _ON_A_FIXTURE.get(word)


def _of_a_portable(clause: Clause, is_held: bool) -> str | None:
    word, verb, particles = clause.words[0], clause.verb, _particles(clause)
    if is_held:
        is_lowered = "down" in particles and verb in (None, "pull")
        is_tossed = word in ("toss", "chuck") and not clause.links
        return "drop" if is_lowered or is_tossed else None
    if verb not in (None, "pull", "move", "play", "use"):
        return None
    if any(link not in _SOURCES for link, _ in clause.links):
        return None
    is_raised = clause.links or not particles.isdisjoint(("up", "off", "out"))
    return "take" if word in _LIFTING or (is_raised and verb != "use") else None


def _by_particle(clause: Clause, thing: Thing) -> str | None:
    """`aim the mirror to plumb` and `wheel the crank round`."""
    if clause.verb not in (None, "use"):
        return None
    if labelled(thing) and any(link == "to" for link, _ in clause.links):
        return "turn"
    is_worked = clause.words[0] == "work" and PREPOSITIONS.isdisjoint(clause.words[1:2])
    if clause.verb and not is_worked:
        return None
    return next((_BY_PARTICLE[p] for p in sorted(_particles(clause)) if p in _BY_PARTICLE), None)
