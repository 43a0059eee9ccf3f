"""Words a turn's events and cues. What comes into view is the narrator's to add."""

from dungeon.commands.messages import Wording
from dungeon.compiler.actions import Stock
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import NEVER, State, holds, reads
from dungeon.compiler.place import Place
from dungeon.compiler.sharing import is_shared
from dungeon.compiler.texts import Text, render
from dungeon.compiler.world import Event, World
from dungeon.engine.mentions import Mentions, Said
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
        rules, own, later = self.world.rules, list[str](), list[str]()
        for (say, _, rule), state in events:
            every_turn = rule is not None and not rules[rule].actions
            (later if every_turn else own).append(self._worded(say, nouns, state))
        if (before ^ after) & self.watched:
            later += self._cues(before, after)
        return self.mentions.said(own, nouns), self.mentions.said(later, nouns)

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

    def _worded(self, text: Text | Stock, nouns: list[Thing], state: State) -> str:
        if not isinstance(text, Stock):
            return render(text, state)
        name, thing, unless = text
        if unless and holds(unless[0], state):
            name = unless[1]
        first, second, *_ = *nouns, None, None
        said = self.say(name, thing=self.world.catalogue.things.get(thing, first), other=second)
        if name == "help" and self.world.spec.verbs:
            verbs = ", ".join(verb.replace("-", " ") for verb in self.world.spec.verbs)
            said += f" {self.say('own_verbs', verbs=verbs)}"
        return said
