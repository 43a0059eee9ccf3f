"""Conditions and texts, compiled for a player who stands in one room."""

from dungeon.compiler.actions import Action, Branch
from dungeon.compiler.catalogue import Catalogue, Room, Thing
from dungeon.compiler.logic import ALWAYS, Condition
from dungeon.compiler.names import Names
from dungeon.compiler.scope import Scope
from dungeon.compiler.sharing import shared_condition, shared_text
from dungeon.compiler.texts import Text


class Viewpoint:
    def __init__(self, catalogue: Catalogue, room: Room) -> None:
        self.catalogue, self.room = catalogue, room
        self.scope = Scope(catalogue, room, self.condition)
        self.ways: dict[str, list[Branch]] = {}  # see `verbs.going`
        self._conditions: dict[str, Condition] = {}
        self._texts: dict[str, Text] = {}

    def condition(self, source: str | None) -> Condition:
        if source is None:
            return ALWAYS
        if (known := self._conditions.get(source)) is None:
            known = self._conditions[source] = shared_condition(source, Names(self.scope))
        return known

    def text(self, source: str | None) -> Text:
        if not source:
            return ""
        if (known := self._texts.get(source)) is None:
            known = self._texts[source] = shared_text(source, Names(self.scope))
        return known

    def nouns(self, action: Action) -> list[Thing]:
        verb, first, second = action
        if not first or verb in ("go", "say"):
            return []
        things = self.catalogue.things
        return [things[first], things[second]] if second else [things[first]]
