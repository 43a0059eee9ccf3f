"""Plays one turn and words its events. What comes into view is the narrator's to add."""

from dataclasses import dataclass

from dungeon.commands.messages import Wording
from dungeon.compiler.actions import Action, Case, Result, Stock
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import NEVER, State, holds, reads
from dungeon.compiler.place import Place
from dungeon.compiler.sharing import is_shared
from dungeon.compiler.texts import render, text_reads
from dungeon.compiler.world import Event, World
from dungeon.engine.mentions import SILENCE, Mentions, Said
from dungeon.format.schema import Cue

_MOST_ACTIONS = 20_000
_MOST_WAYS = 256  # for one action to go in one room


@dataclass(slots=True)
class Told:
    action: Action | None
    result: Result
    code: str
    events: list[Event]
    change: State  # the bits that flip
    outcome: str | None
    own: Said  # the action's answer
    later: Said  # clockwork and cues


class Teller:
    """Remembers how an action went in a room, by the few bits that were read in telling it."""

    def __init__(self, world: World, say: Wording) -> None:
        self.world, self.say, self.mentions = world, say, Mentions(world)
        self._known: dict[tuple[Action | str, Place], tuple[int, dict[State, Told]]] = {}
        self._cues_heard: dict[Place, list[Cue]] = {}
        self._watched = 0  # no cue goes off unless one of these bits changes
        for cue in world.spec.cues:
            bits = reads(world.place(world.start).condition(cue.watch))
            self._watched |= bits if is_shared(cue.watch, world.catalogue) else -1

    def tell(self, place: Place, state: State, cause: Action | str) -> Told:
        """For a turn without an action, give its code. The world moves on as in a wait."""
        mask, known = self._known.get((cause, place)) or (0, {})
        if told := known.get(state & mask):
            return told
        told, bits = self._play(place, state, cause)
        if not known or bits & ~mask or len(known) >= _MOST_WAYS:
            if len(self._known) >= _MOST_ACTIONS:
                self._known.clear()
            mask, known = self._known[cause, place] = mask | bits, {}
        known[state & mask] = told
        return told

    def _play(self, place: Place, before: State, cause: Action | str) -> tuple[Told, int]:
        """With the bits that it read."""
        world, bits = self.world, 0
        if isinstance(cause, str):
            action, case, events, nouns = None, Case(Result.IDLE, cause), list[Event](), []
            after = world.tick(before, events)
        else:
            action, nouns = cause, place.nouns(cause)
            after, case, events = world.apply(before, action)
            for thing in nouns:
                bits |= place.scope.look_for(thing, before)[1]
            if case.result is Result.UNSEEN:
                nouns = []
            else:
                bits |= place.bits_read(action)
        bits |= -1 if world.rulebook.every_turn else world.place(after).endings.bits
        change, own, later = before ^ after, SILENCE, SILENCE
        if events or change & self._watched:
            own, later, in_texts = self._said(events, nouns, before, after)
            bits |= in_texts
            # Other states will be given these events, so they keep only what those have in common.
            events = [(remark, state & bits) for remark, state in events]
        outcome = world.outcome(after)
        return Told(action, case.result, case.code, events, change, outcome, own, later), bits

    def _said(
        self, events: list[Event], nouns: list[Thing], before: State, after: State
    ) -> tuple[Said, Said, int]:
        own, later, bits = list[str](), list[str](), self.world.room_mask
        for (say, _, rule), state in events:
            every_turn = rule is not None and not self.world.rules[rule].actions
            if isinstance(say, Stock):
                text = self._worded(say, nouns, state)
                bits |= reads(say.unless[0]) if say.unless else 0
            else:
                text = render(say, state)
                bits |= text_reads(say)
            (later if every_turn else own).append(text)
        if (before ^ after) & self._watched:
            bits |= self._add_cues(later, before, after)
        said = self.mentions.said
        return said(own, nouns), said(later, nouns) if later else SILENCE, bits

    def _add_cues(self, lines: list[str], before: State, after: State) -> int:
        """Gives the bits that it read."""
        world, bits = self.world, 0
        old, new = world.place(before), world.place(after)
        if (cues := self._cues_heard.get(new)) is None:
            cues = [cue for cue in world.spec.cues if new.condition(cue.if_) is not NEVER]
            self._cues_heard[new] = cues
        for cue in cues:
            was, now = old.condition(cue.watch), new.condition(cue.watch)
            if was == now and not reads(now) & (before ^ after):
                continue
            audible = new.condition(cue.if_)
            bits |= reads(was) | reads(now) | reads(audible)
            if holds(now, after) != holds(was, before) and holds(audible, after):
                text = new.text(cue.say if holds(now, after) else cue.undone)
                bits |= text_reads(text)
                lines.append(render(text, after))
        return bits

    def _worded(self, stock: Stock, nouns: list[Thing], state: State) -> str:
        name, thing, unless = stock
        if unless and holds(unless[0], state):
            name = unless[1]
        first = self.world.catalogue.things[thing] if thing else nouns[0] if nouns else None
        said = self.say(name, thing=first, other=nouns[-1] if nouns else None)
        if name == "help" and self.world.spec.verbs:
            verbs = ", ".join(verb.replace("-", " ") for verb in self.world.spec.verbs)
            said += f" {self.say('own_verbs', verbs=verbs)}"
        return said
