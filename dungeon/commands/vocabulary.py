"""The standard verbs. A row in `VERBS` is all that a new one needs for rules to answer it.

A new verb or synonym goes under the newest engine that has not been released. If `LATEST` has been,
raise it in versions.py first.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from dungeon.commands.versions import FIRST, LATEST
from dungeon.commands.words import split


class Verb(NamedTuple):
    name: str
    # By the engine that added them; the lowest added the verb. A synonym is one word, or a word
    # and a particle that may stand on either side of the noun.
    synonyms: dict[int, str]
    alone: bool = False  # it needs no noun
    ruled: bool = True  # a rule can answer it
    link: str = "with"  # `cut X with TOOL`. With any other link the tool comes first.
    kin: str = ""  # verbs of one kin stand in for one another


VERBS = [
    Verb(
        "look",
        {
            1: "l, look around, survey, explore, exits, where, scan",
            2: "look about, location, room, surroundings, reorient",
        },
        alone=True,
    ),
    Verb("inventory", {1: "i, inv, items", 2: "invent, possessions, belongings"}, alone=True),
    Verb(
        "wait",
        {
            1: "z, rest, sleep, stay, remain, pause, think, idle",
            2: "linger, relax, ponder, dawdle, chill, loiter, tarry, dally",
        },
        alone=True,
    ),
    Verb("help", {1: "verbs, commands, instructions, hint, hints"}, alone=True, ruled=False),
    Verb("quit", {1: "q, give up, surrender, quit game, end game"}, alone=True, ruled=False),
    Verb(
        "go",
        {
            1: "walk, run, head, travel, proceed, crawl, step, continue, follow, pass, cross, "
            "return, approach, wade, sneak, retreat, back, backtrack",
            2: "stroll, dash, sprint, hurry, rush, march, stride, wander, venture, advance, creep, "
            "tiptoe, trek, journey, navigate, traverse, flee, escape, come, jog, trudge, visit, "
            "revisit, retrace, resume, nip, amble, saunter, mosey, trot, scurry, scamper, bolt, "
            "race, hike, plod, slink, sally, retire, edge, inch, plunge, troop, hasten, "
            "scuttle, squeeze through, slip through, duck through, get through",
        },
    ),
    Verb("enter", {1: "get in, get into, get inside"}),
    Verb("leave", {1: "exit, get out, depart", 2: "vacate"}, alone=True, ruled=False),
    Verb("climb", {1: "ascend, descend, scale, clamber", 2: "get down, scramble"}),
    Verb(
        "take",
        {
            1: "get, grab, grasp, pick, pick up, collect, fetch, retrieve, carry, remove, detach, "
            "acquire, obtain, seize, snatch, steal, gather, catch, pull out, pull off, feel "
            "for, grope for, reach for, lift up, recover",
            2: "pocket, bring, borrow, claim, clutch, grip, extract, withdraw, unhook, unscrew, "
            "disconnect, unplug, nab, snag, swipe, procure, secure, reclaim, equip, scoop, bag, "
            "pinch, nick, pilfer, harvest, heft, lug, cart, filch, purloin, salvage, scavenge, "
            "tear off, rip off, break off, peel off, pluck off, appropriate, commandeer, unpin, "
            "unclip, snap up, fish, haul out, lift out, lift off, yank out",
        },
    ),
    Verb(
        "drop",
        {
            1: "put down, set down, lay down, discard, release, abandon",
            2: "ditch, dump, shed, offload, lose, relinquish, jettison, unload, throw down, "
            "toss down, place down",
        },
    ),
    Verb(
        "put",
        {
            1: "place, insert, set, lay, fit, attach, install, mount, affix, connect, fix, hang, "
            "stow, store, slot, replace, reattach, screw, deposit, load, plug",
            2: "stick, stash, tuck, slip, stuff, pop, hook, seat, shelve, plop, transfer, plonk, "
            "plunk, perch, park, balance, clip, wedge, plant, prop",
        },
        link="in",
        kin="put",
    ),
    Verb("swap", {1: "exchange, trade, substitute"}),
    Verb(
        "examine",
        {
            1: "x, inspect, check, study, observe, view, watch, investigate, describe, see, peer, "
            "peek, glance, gaze, stare, consult, analyze, analyse, scrutinize, recheck, review,"
            " look at, find, locate, seek, compare, count, focus on",
            2: "ex, exam, list, display, regard, consider, assess, appraise, evaluate, eye, peep, "
            "scrutinise, admire, contemplate, identify, verify, notice, monitor, squint, pore, "
            "face, look over, eyeball, gawk, gape, marvel, behold, note, recap, weigh up, "
            "size up, scope out, explain, detail, vet, audit",
        },
        alone=True,
        kin="read",
    ),
    Verb(
        "read",
        {
            1: "reread, peruse, decipher",
            2: "skim, browse, decode, translate, interpret, leaf, digest, puzzle out",
        },
        kin="read",
    ),
    Verb(
        "search",
        {
            1: "rummage, probe, look in, look into, look inside, look under, look underneath, look"
            " beneath, look behind, check under, check behind, feel under, feel behind, feel "
            "inside, reach in, reach into, reach inside, reach under, peer in, peer into",
            2: "rifle, ransack, scour, comb, root, hunt, forage, sift, dig through, dig around, "
            "dig in, frisk, rake, delve, look below, look beyond",
        },
        alone=True,
    ),
    Verb(
        "open",
        {
            1: "unseal, unfold, unroll, pry, force, push open, unlatch",
            2: "unbar, unbolt, unclasp, unwrap, jimmy, uncover, prise, prize",
        },
    ),
    Verb("close", {1: "shut, slam", 2: "seal, latch"}),
    Verb("unlock", {1: ""}),
    Verb("lock", {1: "relock"}),
    Verb(
        "light",
        {
            1: "ignite, kindle, relight, turn on, switch on, light up",
            2: "illuminate, spark, fire, enkindle, power on, flick on, flip on",
        },
        kin="burn",
    ),
    Verb(
        "extinguish",
        {
            1: "douse, snuff, quench, unlight, smother, put out, blow out, turn off, switch off, "
            "turn out, snuff out",
            2: "dowse, darken, deactivate, shut off, power off, flick off, flip off, stamp out",
        },
    ),
    Verb(
        "use",
        {
            1: "operate, activate, start, apply, work, try, employ, hold, point, aim, focus, "
            "shine, direct, combine, angle, position, look through, peer through, concentrate, "
            "test",
            2: "interact, manipulate, engage, trigger, actuate, utilize, utilise, wield, fiddle, "
            "tinker, experiment, mess, play with, trip, choose, select, toy",
        },
        link="on",
    ),
    Verb(
        "turn",
        {
            1: "rotate, crank, wind, spin, twist, revolve, adjust",
            2: "swivel, pivot, whirl, twirl, twiddle, cycle, orient, align, change, tune",
        },
        kin="turn",
    ),
    Verb(
        "push",
        {
            1: "press, shove, depress, nudge, click, squeeze, lean",
            2: "thrust, budge, bump, jab, thumb, shoulder, elbow, barge, ram, mash",
        },
        kin="turn",
    ),
    Verb(
        "pull",
        {
            1: "tug, yank, drag, haul, flip, flick, toggle, switch, lower, reset",
            2: "heave, wrench, wrest, twang, jerk, draw, hoist",
        },
        kin="turn",
    ),
    Verb(
        "move",
        {
            1: "shift, slide, lift, raise, roll, tilt, tip",
            2: "displace, overturn, upend, peel, scoot, rock, reposition, shunt, relocate, "
            "dislodge",
        },
        kin="turn",
    ),
    Verb("ring", {1: "chime, toll, sound, peal", 2: "jingle, tinkle, clang, clash"}, kin="ring"),
    Verb(
        "strike",
        {
            1: "hit, bang, beat, tap, knock, rap, kick, punch, pound, attack, fight, kill, stab, "
            "stomp",
            2: "whack, smack, slap, thump, bash, hammer, wallop, thwack, drum, boot, batter, bop, "
            "smite, clout, clobber",
        },
        kin="ring",
    ),
    Verb(
        "shake",
        {
            1: "rattle, jiggle, wiggle, wave, swing",
            2: "wobble, jostle, waggle, slosh, swish, joggle, jangle, agitate",
        },
        kin="ring",
    ),
    Verb("play", {1: "pluck, strum"}, kin="ring"),
    Verb("blow", {1: "", 2: "puff, toot"}, kin="ring"),
    Verb(
        "touch",
        {
            1: "feel, grope, pat, stroke, poke, prod, trace, reach",
            2: "fumble, caress, handle, pet, finger",
        },
        alone=True,
    ),
    Verb("listen", {1: "hear, eavesdrop", 2: "hearken, overhear, hark"}, alone=True),
    Verb("smell", {1: "sniff", 2: "inhale, whiff"}, alone=True),
    Verb(
        "say",
        {
            1: "speak, shout, yell, whisper, utter, recite, chant, intone, answer, call, "
            "pronounce, type, input, dial, spell, write, scream",
            2: "cry, exclaim, declare, announce, murmur, mutter, proclaim, voice, state, reply, "
            "respond, submit, guess, invoke, holler, bellow",
        },
    ),
    Verb("give", {1: "offer, hand, feed, show, pay", 2: "present, deliver"}, link="to", kin="put"),
    Verb("throw", {1: "toss, hurl, fling", 2: "lob, chuck, pitch"}, link="at", kin="put"),
    Verb(
        "talk",
        {1: "ask, tell, greet, hello, speak to, speak with", 2: "chat, converse, hi"},
        alone=True,
    ),
    Verb("eat", {1: "drink, taste, lick, bite, swallow", 2: "consume, sip, chew"}),
    Verb("wear", {1: "don, put on"}),
    Verb("break", {1: "smash, destroy, tear, rip, shatter", 2: "crush, snap"}),
    Verb("cut", {1: "slice, chop, saw, carve"}),
    Verb("burn", {1: "melt, heat"}, kin="burn"),
    Verb("dig", {1: ""}, alone=True),
    Verb(
        "rub",
        {
            1: "polish, clean, wipe, dust, brush, scrape, scratch, wash",
            2: "buff, scrub, sweep, burnish",
        },
    ),
    Verb("tie", {1: "fasten, knot, bind"}),
    Verb("untie", {1: "unfasten, loosen"}),
    Verb("fill", {1: "refill"}),
    Verb("empty", {1: "pour, drain, spill"}),
    Verb(
        "sit", {1: "stand, lie, kneel, crouch, duck, hide, get up, step on, step onto"}, alone=True
    ),
    Verb("jump", {1: "leap, hop, dance"}, alone=True),
    Verb("swim", {1: "dive"}, alone=True),
    Verb("pray", {1: "meditate"}, alone=True),
    Verb("sing", {1: "hum, whistle, clap"}, alone=True),
    Verb(
        "undo",
        {1: "restart, restore, save, score, map, verbose, brief, yes, no"},
        alone=True,
        ruled=False,
    ),
]

NO_NOUN_NEEDED = frozenset(verb.name for verb in VERBS if verb.alone)
UNRULED = frozenset(verb.name for verb in VERBS if not verb.ruled)
LINKS = {verb.name: verb.link for verb in VERBS if verb.link != "with"}
TOOL_FIRST = frozenset(LINKS)
_KIN = {v.name: [o.name for o in VERBS if o.kin == v.kin and o is not v] for v in VERBS if v.kin}


def kin(verb: str, own_verbs: Iterable[str] = ()) -> list[str]:
    """Verbs to try when this one does nothing, so that nobody has to guess the author's.

    A world's own verb is kin to the standard verb whose synonym it took over.
    """
    pairs = [(own, STANDARD[own]) for own in own_verbs if own in STANDARD]
    taken_over = [other for pair in pairs if verb in pair for other in pair if other != verb]
    return _KIN.get(verb, []) + taken_over


def words_of(engine: int) -> dict[str, str]:
    """Each way in which that engine lets a player say a standard verb, to that verb."""
    table: dict[str, str] = {}
    for verb in VERBS:
        texts = [text for since, text in verb.synonyms.items() if since <= engine]
        if not texts:
            continue
        for word in [verb.name, *(word for text in texts for word in text.split(", ") if word)]:
            if word in table:
                raise ValueError(f"'{word}' is claimed by both '{table[word]}' and '{verb.name}'")
            table[word] = verb.name
    return table


def own_words(own_verbs: Mapping[str, list[str]]) -> dict[str, str]:
    """The same for a world's own verbs. A verb's name wins over another's synonym."""
    table = {" ".join(split(word)): verb for verb, words in own_verbs.items() for word in words}
    return table | {" ".join(split(verb)): verb for verb in own_verbs}


class Verbs(dict[str, str]):
    """Each way in which a player can say a verb in one world, to that verb."""

    def __init__(self, own_verbs: Mapping[str, list[str]], engine: int) -> None:
        own = own_words(own_verbs)
        super().__init__(words_of(engine) | own)
        self.own = frozenset(own)
        self.openers = frozenset(phrase.partition(" ")[0] for phrase in self)


def verbs_with(own_verbs: Mapping[str, list[str]]) -> Mapping[str, str]:
    """The words that a world's rules can use for verbs. Its own come before the standard ones."""
    return _IN_RULES | own_words(own_verbs) if own_verbs else _IN_RULES


# What world files may say, and what seeds make, rest on the first engine's words. So a later
# engine adds only the names of its verbs to what rules can use, and none of its synonyms.
STANDARD = words_of(FIRST)
FIRST_VERBS = frozenset(STANDARD.values())
_IN_RULES = STANDARD | {verb: verb for verb in words_of(LATEST).values()}
