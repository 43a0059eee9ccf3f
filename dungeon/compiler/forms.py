"""Spells out the short forms (cranks, fuel, patrols, timers, delays, covers) as ordinary rules."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from dungeon.commands.messages import FORMS
from dungeon.compass import SIDES
from dungeon.compiler.kinds import for_each_of_a_kind
from dungeon.compiler.rulebook import EVERY_TURN, Rule
from dungeon.format.document import Document
from dungeon.format.schema import Diagram, Later, WorldFile


def all_rules(world: WorldFile, document: Document) -> list[Rule]:
    """An author's answers come before the built-in ones; the author's every-turn rules, after."""
    written = [rule for n in range(len(world.rules)) for rule in _written(world, n)]
    clockwork = [*_fuel(world), *_patrols(world), *_timers(world), *_delays_ending(world)]
    rules = [*clockwork, *written, *_delays_passing(world), *_cranks(world), *_covers(world)]
    return for_each_of_a_kind(rules, world, document) if world.kinds else rules


def own_flags(world: WorldFile) -> Iterator[str]:
    """The flags that these rules use, beside the file's."""
    for n, rule in enumerate(world.rules):
        if rule.after:
            yield _has_acted(n)
        if rule.later:
            yield from _delay_line(n, rule.later)


def marks(diagram: Diagram) -> str:
    either = f"{diagram.open}{{else}}{diagram.shut}{{end}}"
    return ", ".join(f"{{{s}.letter}} {{if {diagram.of} opens {s}}}{either}" for s in SIDES)


def _written(world: WorldFile, n: int) -> Iterator[Rule]:
    written, path = world.rules[n], ("rules", n)
    effects = (*written.do, *([f"set {_delay_line(n, written.later)[0]}"] if written.later else ()))
    say, milestone = written.say, written.milestone
    for actions, adds in _triggers(written.when, written.during):
        yield Rule(path, actions, written.if_, effects, say, milestone, adds)
    if written.after:
        # The action raises a flag, so that the rule can run later in the turn and see its result.
        flag, after = _has_acted(n), (*path, "after")
        yield Rule(after, tuple(written.after), None, (f"set {flag}",), adds=True)
        condition = f"({written.if_}) and {flag}" if written.if_ else flag
        yield Rule(path, (), condition, effects, say, milestone)
        yield Rule(after, (), flag, (f"clear {flag}",))


def _has_acted(n: int) -> str:
    return f"_after-{n}"


def _delay_line(n: int, later: Later) -> list[str]:
    """A flag for each turn of a delay, so that several firings can be on their way at once."""
    return [f"_later-{n}-{turn}" for turn in range(later.turns + 1)]


def _delays_ending(world: WorldFile) -> Iterator[Rule]:
    for n, rule in enumerate(world.rules):
        if later := rule.later:
            yield Rule(
                ("rules", n, "later"), (), _delay_line(n, later)[-1], tuple(later.do), later.say
            )


def _delays_passing(world: WorldFile) -> Iterator[Rule]:
    for n, rule in enumerate(world.rules):
        if rule.later:
            flags = _delay_line(n, rule.later)
            shifts = [f"set {later} to {earlier}" for earlier, later in pairwise(flags)]
            yield Rule(
                ("rules", n, "later"), (), " or ".join(flags), (f"clear {flags[0]}", *shifts)
            )


def _triggers(when: list[str], during: list[str]) -> Iterator[tuple[tuple[str, ...], bool]]:
    actions = tuple(text for text in when if " ".join(text.lower().split()) != EVERY_TURN)
    if len(actions) < len(when):
        yield (), False
    if actions:
        yield actions, False
    if during:
        yield tuple(during), True


def _fuel(world: WorldFile) -> Iterator[Rule]:
    for name, thing in world.things.items():
        if thing.light and thing.light.fuel is not None:
            path = ("things", name, "light")
            yield Rule(path, (), f"{name}.lit", (f"subtract 1 from {name}.fuel",))
            say = f"{{if {name} here}}{FORMS['gutters'] % name}{{end}}"
            yield Rule(path, (), f"{name}.lit and {name}.fuel == 0", (f"extinguish {name}",), say)


def _patrols(world: WorldFile) -> Iterator[Rule]:
    for name, thing in world.things.items():
        if thing.patrol:
            walks = f"{name} not in nowhere and not {name}.held and ({thing.patrol.if_ or 'true'})"
            yield Rule(("things", name, "patrol"), (), walks, (f"advance {name}",))


def _timers(world: WorldFile) -> Iterator[Rule]:
    for name, timer in world.timers.items():
        yield Rule(("timers", name), (), f"{name} == 1", tuple(timer.do), timer.say)
        yield Rule(("timers", name), (), f"{name} > 0", (f"subtract 1 from {name}",))


def _cranks(world: WorldFile) -> Iterator[Rule]:
    driven: dict[str, dict[str, int]] = defaultdict(dict)
    for name, room in world.rooms.items():
        for crank_name, step in room.rotates.by.items() if room.rotates else ():
            driven[crank_name][name] = step
    diagrams = {name: thing.diagram for name, thing in world.things.items() if thing.diagram}
    for name, thing in world.things.items():
        if not (crank := thing.crank):
            continue
        path, turn = ("things", name, "crank"), (f"turn {name}",)
        if crank.needs:
            say = FORMS["no_handle"] % name
            yield Rule(path, turn, f"{crank.needs} not in {name}", say=say, code="no_handle")
        if crank.if_:
            yield Rule(path, turn, f"not ({crank.if_})", say=crank.stuck, code="stuck")
        say = f"{FORMS['turned'] % name} {crank.sound}" + "".join(
            f"{{if {chart}.visible}} {FORMS['marks_now'] % chart} {marks(form)}.{{end}}"
            for chart, form in diagrams.items()
            if form.of in driven[name]
        )
        effects = tuple(f"rotate {room} by {step % 4}" for room, step in driven[name].items())
        yield Rule(path, turn, None, effects, say, succeeds=True, code="turned")


def _covers(world: WorldFile) -> Iterator[Rule]:
    covered: dict[str, list[str]] = defaultdict(list)
    for name, thing in world.things.items():
        if thing.hidden_by:
            covered[thing.hidden_by].append(name)
    for cover, names in covered.items():
        path = ("things", names[0], "hidden_by")
        hidden = " or ".join(f"{name}.hidden" for name in names)
        reveal = tuple(f"reveal {name}" for name in names)
        actions, say = (f"search {cover}", f"move {cover}"), FORMS["searched"] % cover
        yield Rule(path, actions, hidden, reveal, say, code="found")
        if cover in world.things and world.things[cover].portable:
            yield Rule(path, (f"take {cover}",), hidden, reveal, adds=True)
