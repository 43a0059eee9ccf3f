"""Clockwork: levers, cranks and a catwalk turn far rooms, by amounts that other gauges decide."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from dungeon.ladder.law import Law, Look
from dungeon.ladder.laws import trial
from dungeon.ladder.laws.fold import NUMBERS, Fold, expression
from dungeon.stream import Stream


class Level(NamedTuple):
    gauges: int
    handles: int  # levers and cranks
    catwalk: bool  # whether there is a second machine room, and walking there is a cause
    turned: int  # how many gauges each cause turns
    length: int  # how many gauges decide each turn; with none, it is always the same
    lamps: int
    budget: int


LEVELS = {
    1: Level(gauges=3, handles=3, catwalk=False, turned=1, length=0, lamps=3, budget=30),
    2: Level(gauges=4, handles=3, catwalk=True, turned=1, length=1, lamps=2, budget=35),
    3: Level(gauges=6, handles=2, catwalk=True, turned=2, length=2, lamps=2, budget=55),
    4: Level(gauges=8, handles=2, catwalk=True, turned=3, length=3, lamps=2, budget=70),
    5: Level(gauges=10, handles=2, catwalk=True, turned=4, length=4, lamps=2, budget=85),
    6: Level(gauges=12, handles=2, catwalk=True, turned=7, length=5, lamps=2, budget=100),
    7: Level(gauges=14, handles=2, catwalk=True, turned=10, length=6, lamps=2, budget=120),
    8: Level(gauges=15, handles=2, catwalk=True, turned=11, length=7, lamps=2, budget=135),
    9: Level(gauges=16, handles=2, catwalk=True, turned=12, length=7, lamps=2, budget=140),
    10: Level(gauges=16, handles=2, catwalk=True, turned=12, length=8, lamps=2, budget=150),
}

QUESTIONS = 160  # after so many the slate repeats, which is past every budget
_SHORT = 2  # the most gauges in a short rule


class Effect(NamedTuple):
    """A cause turns this gauge by what `reads` folds to or, if it reads none, by `notches`."""

    gauge: int
    reads: tuple[int, ...] = ()
    notches: int = 0


@dataclass(frozen=True)
class Secret:
    """What the player must find out. Causes and gauges are counted from 0."""

    fold: Fold
    effects: list[list[Effect]]  # by cause

    def after(self, cause: int, shown: list[int]) -> list[int]:
        result = list(shown)
        for gauge, reads, notches in self.effects[cause]:
            by = self.fold([shown[other] for other in reads]) if reads else notches
            result[gauge] = (shown[gauge] + by - 1) % 5 + 1
        return result


class Cause(NamedTuple):
    """A lever, a crank, or the catwalk, which has no thing and no one room."""

    verb: str
    name: str
    thing: str = ""
    room: str = ""

    @property
    def deed(self) -> str:
        return f"{self.verb} the {self.name}"


def build(number: int, wiring: Stream, look: Look) -> dict[str, Any]:
    level = LEVELS[number]
    causes = _causes(level, look)
    secret = _draw_secret(level, len(causes), wiring.fork("secret"))
    names = look.emblems[: level.gauges]
    terms = _terms(level, secret.fold, causes, names, look)
    counters = [f"gauge-{n + 1}" for n in range(level.gauges)]
    gauges = "Gauges: " + trial.readings(names, [f"{{{counter} + 1}}" for counter in counters])
    starts = wiring.fork("start")  # none starts at 5, where two could hold each other still
    questions = [
        _question(secret, causes, names, wiring.fork("question", n)) for n in range(QUESTIONS)
    ]
    return {
        "intro": trial.opening(look, terms),
        "ending": look.ending,
        "budget": level.budget,
        "start": "hall",
        "win": "player in outside",
        "rooms": _rooms(level, causes, look, gauges),
        "things": _things(level, causes, terms, gauges),
        "counters": {
            "question": {"max": QUESTIONS - 1, "wraps": True},
            "lamps": level.lamps,
            **{
                counter: {"max": 4, "start": starts.below(4), "wraps": True} for counter in counters
            },
        },
        "tables": {"fold": secret.fold.table(), "asked": [asked for asked, _ in questions]},
        "secrets": {f"answer-{n}": answer for n, (_, answer) in enumerate(questions)},
        "rules": [
            *_cause_rules(secret, causes, counters, look, gauges),
            *_trial_rules(level, look),
        ],
        "cues": [trial.gate_opens(level.lamps, look)],
        "puzzles": {
            "clockwork": {
                "family": "clockwork",
                "solved": f"lamps == {level.lamps}",
                "parts": [cause.thing for cause in causes if cause.thing],
                "explain": _explanation(secret, causes, names),
            }
        },
    }


def _causes(level: Level, look: Look) -> list[Cause]:
    causes = []
    for n, metal in enumerate(look.metals[: level.handles]):
        verb, noun = ("pull", "lever") if n % 2 else ("turn", "crank")
        room = "far-room" if level.catwalk and n % 2 else "near-room"
        causes.append(Cause(verb, f"{metal} {noun}", f"handle-{n + 1}", room))
    return [*causes, Cause("cross", "catwalk")] if level.catwalk else causes


def _draw_secret(level: Level, causes: int, stream: Stream) -> Secret:
    """Every gauge is turned by some cause, or nothing could be learnt of the rules that read it."""
    undealt = stream.shuffled(range(level.gauges))
    effects = []
    for cause in range(causes):
        own = undealt[cause::causes]
        others = stream.shuffled(gauge for gauge in range(level.gauges) if gauge not in own)
        turned = sorted([*own, *others][: level.turned])
        effects.append(_draw_effects(level, turned, stream))
    return Secret(Fold(stream.fork("fold")), effects)


def _draw_effects(level: Level, turned: list[int], stream: Stream) -> list[Effect]:
    """Gauges that stayed alike for good could not be told apart in the rules that read them.

    So no two of a cause's rules are the same, and short ones read nothing that the cause turns.
    """
    if level.length == 0:
        return [Effect(gauge, notches=stream.between(1, 4)) for gauge in turned]
    effects: list[Effect] = []
    while len(effects) < len(turned):
        gauge = turned[len(effects)]
        barred = turned if level.length <= _SHORT else [gauge]
        others = stream.shuffled(other for other in range(level.gauges) if other not in barred)
        reads = tuple(others[: level.length])
        if all(reads != effect.reads for effect in effects):
            effects.append(Effect(gauge, reads))
    return effects


def _question(
    secret: Secret, causes: list[Cause], names: list[str], stream: Stream
) -> tuple[str, str]:
    """A question and its answer. The route takes in every cause, so it tests the whole law."""
    shown = [stream.choice(NUMBERS) for _ in names]
    route = stream.shuffled(range(len(causes)))
    readings = trial.readings(names, shown)
    deeds = ", then ".join(causes[cause].deed for cause in route)
    for cause in route:
        shown = secret.after(cause, shown)
    return f"{readings} Route: {deeds}.", " ".join(map(str, shown))


def _slate(level: Level) -> str:
    ask = "The slate asks: Start: {asked[question]} What would the gauges then read?"
    return f"{trial.lamps_lit(level.lamps)}{{if lamps < {level.lamps}}}\n{ask}{{end}}"


def _rooms(level: Level, causes: list[Cause], look: Look, gauges: str) -> dict[str, Any]:
    def machine_room(key: str, room: dict[str, str], catwalk_to: str) -> dict[str, Any]:
        handles = trial.listed([f"{{a {cause.thing}}}" for cause in causes if cause.room == key])
        catwalk = f" A catwalk of loose plates leads {catwalk_to}." if level.catwalk else ""
        text = f"{room['text']} Under a bank of gauges you find {handles}.{catwalk}\n{gauges}"
        return {"name": room["name"], "text": text}

    hall, near, far = look.rooms[:3]
    rooms: dict[str, Any] = {
        "hall": {
            "name": hall["name"],
            "text": f"{hall['text']} A slate and a row of lamps hang by the gate.\n{_slate(level)}",
            "exits": {look.ahead: trial.gate(level.lamps), look.right: "near-room"},
        },
        "near-room": machine_room("near-room", near, look.right),
    }
    if level.catwalk:
        rooms["near-room"]["exits"] = {look.right: "far-room"}
        rooms["far-room"] = machine_room("far-room", far, look.left)
    return {**rooms, "outside": look.outside}


def _things(level: Level, causes: list[Cause], terms: str, gauges: str) -> dict[str, Any]:
    things = {
        "inscription": trial.inscription("hall", terms),
        "slate": trial.scenery("hall", "slate", _slate(level), "question"),
        "lamp-row": trial.scenery("hall", "lamps", trial.lamps_lit(level.lamps), "lamp"),
    }
    for side in ("near", "far") if level.catwalk else ("near",):
        things[f"{side}-gauges"] = trial.scenery(f"{side}-room", "gauges", gauges, "gauge", "bank")
        if level.catwalk:
            text = "Its plates sink underfoot, and drive a rod that runs into the wall."
            things[f"{side}-catwalk"] = trial.scenery(f"{side}-room", "catwalk", text, "plates")
    for cause in causes:
        if cause.thing:
            text = "Its shaft runs down through the floor, to rooms that you cannot reach."
            things[cause.thing] = trial.scenery(cause.room, cause.name, text)
    return things


def _cause_rules(
    secret: Secret, causes: list[Cause], counters: list[str], look: Look, gauges: str
) -> list[dict[str, Any]]:
    def by(effect: Effect) -> str:
        reads = [counters[gauge] for gauge in effect.reads]
        return f"{expression(reads)} + 1" if reads else str(effect.notches)

    rules: list[dict[str, Any]] = []
    for cause, effects in zip(causes, secret.effects, strict=True):
        do = [f"add {by(effect)} to {counters[effect.gauge]}" for effect in effects]
        say = f"You {cause.deed}. Somewhere, stone grinds on stone."
        if cause.thing:
            rules.append(
                {"when": f"{cause.verb} {cause.thing}", "do": do, "say": f"{say}\n{gauges}"}
            )
            continue
        for room, way in ("near-room", look.right), ("far-room", look.left):
            rules.append({"during": f"go {way}", "if": f"player in {room}", "do": do, "say": say})
    return rules


def _trial_rules(level: Level, look: Look) -> list[dict[str, Any]]:
    asking = f"player in hall and lamps < {level.lamps}"
    answers = [f"say answer-{n}" for n in range(QUESTIONS)]
    right = [
        {
            "when": answer,
            "if": f"question == {n} and {asking}",
            "do": "add 1 to lamps",
            "say": "Right.",
        }
        for n, answer in enumerate(answers)
    ]
    wrong = {"when": "say anything", "if": asking, "do": "set lamps to 0", "say": "Wrong."}
    ask = {"during": [*answers, "say anything"], "if": asking, "do": "add 1 to question"}
    return [*right, wrong, {**ask, "say": _slate(level)}]


def _terms(level: Level, fold: Fold, causes: list[Cause], names: list[str], look: Look) -> str:
    rooms = (
        f"Out of your reach, {level.gauges} five-sided rooms turn on pivots. Each has a gauge "
        f"that reads from 1 to 5, and you can see them all from the machinery to the {look.right}. "
        f"The {level.gauges} gauges are {trial.listed(names)}. A notch moves a gauge up by one, "
        "or from 5 round to 1, so five notches bring it back to where it was."
    )
    law = (
        f"Only these things move them: {'; '.join(cause.deed for cause in causes)}. "
        + ("Crossing does the same in either direction. " if level.catwalk else "")
        + f"Each cause turns exactly {level.turned} of the gauges, always the same, by a law that "
        "never changes. "
    )
    if level.length == 0:
        law += "A cause turns a given gauge by the same number of notches every time."
    elif level.length == 1:
        law += (
            "For each gauge that it turns, a cause consults one gauge that it does not turn, "
            "always the same one. The number there is the number of notches."
        )
    else:
        barred = "any that the cause turns" if level.length <= _SHORT else "that gauge itself"
        law += (
            "For each gauge that it turns, a cause has a rule of its own: a list of "
            f"{level.length} different gauges in a fixed order, which never includes {barred}. "
            "What that list folds to is the number of notches. All of a cause's rules "
            f"read the gauges as they were before any of them moved.\n\n{fold.explained('gauge')}"
        )
    example = " ".join(str(n % 5 + 1) for n in range(level.gauges))
    test = (
        "The slate in this room asks what the gauges would read if they started as it says and "
        "you followed its route. Nothing need be set or walked, and the real gauges do not come "
        "into it. Answer in this room, with every gauge's number in order and nothing else, as in "
        f"'say {example}'. A right answer lights a lamp and a wrong one puts them all out. Either "
        f"way there is a new question. When {level.lamps} lamps burn, the gate opens, and "
        "it takes one more turn to walk out."
    )
    return "\n\n".join([rooms, law, test, trial.allowance(level.budget)])


def _explanation(secret: Secret, causes: list[Cause], names: list[str]) -> str:
    def told(effect: Effect) -> str:
        reads = ", ".join(names[gauge] for gauge in effect.reads)
        how = "the fold of" if len(effect.reads) > 1 else "the number on"
        return f"{names[effect.gauge]} turns by {f'{how} {reads}' if reads else effect.notches}"

    return "\n".join(
        f"When you {cause.deed}: {'; '.join(map(told, effects))}."
        for cause, effects in zip(causes, secret.effects, strict=True)
    )


CLOCKWORK = Law("clockwork", build)
