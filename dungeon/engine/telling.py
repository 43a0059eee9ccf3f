"""Words a turn's events and cues. What comes into view is the narrator's to add."""

from dungeon.commands.messages import Wording
from dungeon.compiler.actions import Stock
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import NEVER, State, holds, reads
from dungeon.compiler.place import Place
from dungeon.compiler.sharing import is_shared
from dungeon.compiler.texts import render
from dungeon.compiler.world import Event, World
from dungeon.engine.mentions import SILENCE, Mentions, Said
from dungeon.format.schema import Cue


class Teller:
    def __init__(self, world: World, say: Wording) -> None:
        self.world, self.say, self.mentions = world, say, Mentions(world)
        self._cues_heard: dict[Place, list[Cue]] = {}
        self.watched = 0  # no cue goes off unless one of these bits changes
        for cue in world.spec.cues:
            bits = reads(world.place(world.start).condition(cue.watch))
            self.watched |= bits if is_shared(cue.watch, world.catalogue) else -1

    def tell(
        self, events: list[Event], nouns: list[Thing], before: State, after: State
    ) -> tuple[Said, Said]:
        """The action's own answer, and then clockwork and cues."""
        own, later = [], []
        for (say, _, rule), state in events:
            text = self._worded(say, nouns, state) if isinstance(say, Stock) else render(say, state)
            if rule is None or self.world.rules[rule].actions:
                own.append(text)
            else:
                later.append(text)
        if (before ^ after) & self.watched:
            later += self._cues(before, after)
        said = self.mentions.said
        return said(own, nouns), said(later, nouns) if later else SILENCE

    def _cues(self, before: State, after: State) -> list[str]:
        world, said = self.world, []
        old, new = world.place(before), world.place(after)
        if (cues := self._cues_heard.get(new)) is None:
            cues = [cue for cue in world.spec.cues if new.condition(cue.if_) is not NEVER]
            self._cues_heard[new] = cues
        for cue in cues:
            now = holds(new.condition(cue.watch), after)
            if now != holds(old.condition(cue.watch), before) and world.test(cue.if_, after):
                said.append(render(new.text(cue.say if now else cue.undone), after))
        return said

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
