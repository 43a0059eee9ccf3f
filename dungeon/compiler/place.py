"""The ground actions of one room, compiled on first use so that loading stays linear."""

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from dungeon.commands.vocabulary import TOOL_FIRST
from dungeon.compass import DIRECTIONS
from dungeon.compiler.actions import (
    IF,
    UNLESS,
    Action,
    Branch,
    Case,
    GroundRule,
    Move,
    Remark,
    Result,
    Stock,
    chosen,
    stock,
)
from dungeon.compiler.catalogue import Catalogue, Room, Thing
from dungeon.compiler.logic import (
    ALWAYS,
    NEVER,
    Condition,
    Effect,
    State,
    Variable,
    all_of,
    any_of,
    effects_read,
    negate,
    reads,
)
from dungeon.compiler.names import Names
from dungeon.compiler.rulebook import ANY_ACTION, ANYTHING, Rulebook, Trigger
from dungeon.compiler.sharing import shared_condition, shared_effect, shared_text
from dungeon.compiler.spelling import spell
from dungeon.compiler.texts import Text
from dungeon.compiler.verbs import changing_actions, standard_branches
from dungeon.compiler.viewpoint import Viewpoint
from dungeon.language.syntax import Mistake

_UNSEEN = stock(Result.UNSEEN, "unseen", "not_here")
_THERE_ALREADY = stock(Result.ANSWERED, "already", "there_already")
_GOING = {direction: Action("go", direction) for direction in DIRECTIONS}
_MOST_CACHED = 20_000  # actions a room remembers; verbs times pairs of things could be millions


class Endings(NamedTuple):
    won: Condition
    lost: Condition
    over: Condition
    bits: int  # those that they read


class Place(Viewpoint):
    """Every condition here assumes that the player is in this room."""

    def __init__(self, catalogue: Catalogue, rulebook: Rulebook, room: Room) -> None:
        super().__init__(catalogue, room)
        self.rulebook = rulebook
        self._branches: dict[Action, list[Branch]] = {}
        self._bits_read: dict[Action, int] = {}
        self._remarks: dict[tuple[int, Thing | None], Remark] = {}
        self._moves: dict[Thing | None, tuple[Move, ...]] = {}

    @cached_property
    def endings(self) -> Endings:
        catalogue, spec = self.catalogue, self.catalogue.spec
        lose = self.condition(spec.lose) if spec.lose else NEVER
        return _endings(catalogue.won, self.condition(spec.win), catalogue.lost, lose)

    @property
    def won(self) -> Condition:
        return self.endings.won

    @property
    def lost(self) -> Condition:
        return self.endings.lost

    @property
    def over(self) -> Condition:
        return self.endings.over

    @cached_property
    def ticks(self) -> tuple[GroundRule, ...]:
        """The every-turn rules. Each room has the same number, in the same order."""
        return tuple(self.rule_case(rule) for rule in self.rulebook.every_turn)

    def case(self, action: Action, state: State) -> Case:
        verb, first, second = action
        if first and verb != "go" and verb != "say":
            things, look_for = self.catalogue.things, self.scope.look_for
            if not look_for(things[first], state)[0]:
                return _UNSEEN
            if second and not look_for(things[second], state)[0]:
                return _UNSEEN
        return chosen(self._branches.get(action) or self.branches(action), state)

    def branches(self, action: Action) -> list[Branch]:
        """With its nouns in view: holding, then the world's own rules, then the standard verb."""
        if (branches := self._branches.get(action)) is None:
            nouns = self.nouns(action)
            branches = standard_branches(self, action, nouns)
            if triggers := self.rulebook.triggers(action):
                branches = self._with_rules(branches, triggers, nouns)
            if len(nouns) == 2:
                branches = self._holding(action.verb, *nouns) + branches
            if len(self._branches) > _MOST_CACHED:
                self._branches.clear()
                self._bits_read.clear()
            self._branches[action] = branches
        return branches

    def bits_read(self, action: Action) -> int:
        """Those that decide which branch applies, what it changes and which rules speak."""
        if (bits := self._bits_read.get(action)) is None:
            bits = 0
            for _, condition, case in self.branches(action):
                if condition is not ALWAYS:
                    bits |= reads(condition) if condition.nots else condition.mask
                if case.effects:
                    bits |= effects_read(case.effects)
                for rule in case.rules:
                    bits |= reads(rule.condition)
            self._bits_read[action] = bits
        return bits

    def things(self) -> list[Thing]:
        """Everything that could ever be in this room."""
        return [*self.room.fixed, *(p for t in self.catalogue.movable for p in t.with_parts())]

    def moves(self, thing: Thing | None) -> tuple[Move, ...]:
        """The moves whose first noun is this thing, or with None, those on no thing."""
        if thing not in self._moves:
            actions = self.actions(thing)
            self._moves[thing] = tuple(move for a in actions for move in self.moves_of(a))
        return self._moves[thing]

    def all_moves(self) -> list[Move]:
        """With waiting, these are all the edges out of any state in this room."""
        return [move for thing in (None, *self.things()) for move in self.moves(thing)]

    def actions(self, thing: Thing | None) -> list[Action]:
        """The actions that might change the state, grouped as in `moves`."""
        found = (
            changing_actions(self, thing) if thing else [*map(_GOING.__getitem__, self.room.exits)]
        )
        if not (patterns := self.rulebook.patterns(thing.id if thing else "")):
            return found
        for pattern in patterns:
            verb, first, second = pattern
            if first != ANYTHING and second != ANYTHING:
                if (first != second or not second) and not self.rulebook.is_talk(pattern):
                    found.append(pattern)
                continue
            firsts: tuple[str, ...] = (thing.id if thing else first,)
            if not thing and first == ANYTHING:
                firsts = DIRECTIONS if verb == "go" else ("",)
            seconds = [t.id for t in self.things()] if second == ANYTHING else [second]
            found += [Action(verb, a, b) for a in firsts for b in seconds if a != b or not b]
        return list(dict.fromkeys(found))

    def moves_of(self, action: Action) -> list[Move]:
        moves: list[Move] = []
        passed = [*map(self.scope.visible, self.nouns(action))]
        if NEVER in passed:
            return moves
        for wanted, condition, case in self.branches(action):
            if case.effects:
                guard = all_of(condition if wanted else negate(condition), *passed)
                if guard is not NEVER:
                    command = spell(action, self.catalogue, self.rulebook)
                    moves.append(Move(guard, case.effects, command, action, case.code))
            if condition is (ALWAYS if wanted else NEVER):
                break
            passed.append(negate(condition) if wanted else condition)
        return moves

    def rule_case(self, index: int, it: Thing | None = None) -> GroundRule:
        rule, names = self.rulebook.rules[index], self._names(index, it)
        condition = ALWAYS if rule.condition is None else shared_condition(rule.condition, names)
        effects: list[Effect] = []
        for line in () if condition is NEVER else rule.effects:
            for order in self.catalogue.resolver.effects(line):
                effects += shared_effect(order, names)
        return GroundRule(condition, tuple(effects), index, it)

    def remark(self, ground: GroundRule) -> Remark:
        _, _, index, it = ground
        if (remark := self._remarks.get((index, it))) is None:
            rule = self.rulebook.rules[index]
            say: Text | Stock = ""
            if rule.say:
                say = shared_text(rule.say, self._names(index, it))
            elif rule.actions and not rule.adds:
                say = Stock("done" if self._succeeds(index) else "nothing_happens")
            remark = self._remarks[index, it] = Remark(say, rule.milestone, index)
        return remark

    def _names(self, index: int, it: Thing | None) -> Names:
        own = self.rulebook.rules[index].it
        return Names(self.scope, self.catalogue.things[own] if own and not it else it)

    def _succeeds(self, index: int) -> bool:
        rule = self.rulebook.rules[index]
        return rule.succeeds or any(map(self.catalogue.resolver.effects, rule.effects))

    def _holding(self, verb: str, first: Thing, second: Thing) -> list[Branch]:
        branches = []
        if verb == "put" and second.spot:
            branches.append((IF, first.at(second.spot), _THERE_ALREADY))
        tool = first if verb in TOOL_FIRST else second
        if tool.spec.portable:
            unheld = _unheld(tool.id)
            branches.append((UNLESS, self.scope.held(tool), unheld))
        return branches

    def _with_rules(
        self, standard: list[Branch], triggers: list[Trigger], nouns: list[Thing]
    ) -> list[Branch]:
        answers, additions, followers = [], [], []
        for trigger in triggers:
            if not (ground := self._triggered(trigger, nouns)):
                continue
            rule = self.rulebook.rules[trigger.rule]
            if trigger.action == ANY_ACTION:
                followers.append(ground)
            elif rule.adds:
                additions.append(ground)
            else:
                result = (
                    Result.DONE
                    if ground.effects or self._succeeds(trigger.rule)
                    else Result.ANSWERED
                )
                case = Case(result, rule.code, (), ground.effects, (ground,))
                answers.append((IF, ground.condition, case))
        if not additions and not followers:
            return answers + standard
        branches = []
        for wanted, condition, case in answers + standard:
            joined = _joined(case, additions)
            branches.append(
                (wanted, condition, _joined(joined, followers) if joined.effects else joined)
            )
        return branches

    def _triggered(self, trigger: Trigger, nouns: list[Thing]) -> GroundRule | None:
        """None if the rule cannot apply here."""
        action = trigger.action
        if nouns and ANYTHING in action[1:]:
            try:
                ground = self.rule_case(trigger.rule, nouns[action.index(ANYTHING) - 1])
                self.remark(ground)
            except Mistake:
                return None  # `open it` does not apply to a thing that cannot open
        else:
            ground = self.rule_case(trigger.rule)
        if trigger.near:
            in_view = self.scope.visible(self.catalogue.things[trigger.near])
            ground = ground._replace(condition=all_of(in_view, ground.condition))
        return None if ground.condition is NEVER else ground


@lru_cache(maxsize=1024)
def _unheld(tool: str) -> Case:
    remarks = (Remark(Stock("not_held", tool)),)
    return Case(Result.NOT_YET, "not_held", remarks, first=Action("take", tool))


@lru_cache(maxsize=256)
def _endings(won: Variable, win: Condition, lost: Variable, lose: Condition) -> Endings:
    """Losing on the same turn is losing."""
    losing = any_of(lost.equals(1), lose)
    winning = all_of(any_of(won.equals(1), win), negate(losing))
    return Endings(winning, losing, any_of(winning, losing), reads(winning) | reads(losing))


def _joined(case: Case, additions: list[GroundRule]) -> Case:
    if case.result is not Result.DONE or not additions:
        return case
    effects = [e.only_if(extra.condition) for extra in additions for e in extra.effects]
    return replace(
        case,
        effects=(*case.effects, *(e for e in effects if e.condition is not NEVER)),
        rules=(*case.rules, *additions),
    )
