"""Proves that no move spoils a winnable game: each one loses nothing, or can be undone."""

from collections.abc import Iterator

from dungeon.compiler.actions import WAIT
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import NEVER
from dungeon.compiler.world import World
from dungeon.engine.game import Game, Turn
from dungeon.solver.pruning.grounding import ANYWHERE, CARRYING, SWITCHING, Operator
from dungeon.solver.pruning.relevance import Relevance
from dungeon.solver.reversal.cases import Cases

_MOST_TRIED = 400  # cases visited while looking for one way back
_MOST_REFOCUSED = 8


class Undoing:
    """`plan` wins from the start."""

    def __init__(self, world: World, plan: list[str]) -> None:
        self.world, self.catalogue, self.plan = world, world.catalogue, plan
        self.relevance = Relevance(world)
        self.grounding, self.facts = self.relevance.grounding, self.relevance.facts
        self.needs = self.relevance.needs
        self.cases = Cases(self.grounding)
        self._listed = {room: list(found) for room, found in self.grounding.by_room.items()}
        self.wanted = 0
        self._scratch = self._scratch_facts = 0  # counters whose value never decides winnability

    def doubt(self) -> str | None:
        """Why the argument fails, or None if it holds."""
        grounding = self.grounding
        if grounding.ticks:
            return "rules that run every turn change the world"
        if self.catalogue.lost.mask in grounding.writers or set(grounding.losses) != {NEVER}:
            return "the game can be lost"
        self.wanted = self.relevance.focus_among(self.facts.everything, None).wanted
        self._find_scratch()
        plain = (move for thing in self.catalogue.movable for move in self._unproven(thing))
        for operator in (*grounding.listed, *plain):
            if not self._is_safe(operator):
                room = self.world.places[operator.room].room
                place = "" if operator.room == ANYWHERE else f" in {room.id}"
                return f"no way was found to undo '{operator.command}'{place}"
        return None

    def _find_scratch(self) -> None:
        """Counters that the plan sets before it reads them, such as progress in a sequence."""
        if not self.world.spec.counters:
            return
        game = Game(self.world)
        for command in self.plan:
            game.step(command)
        for name in self.world.spec.counters:
            counter = self.catalogue.numbers[name]
            unknown = self._scratch_facts | self.facts.every(counter)
            if self._surely_wins(game.history, self.facts.of(self.world.start) | unknown):
                self._scratch |= counter.mask
                self._scratch_facts = unknown

    def _surely_wins(self, turns: list[Turn], case: int) -> bool:
        for turn in turns:
            moves = self.grounding.compile(turn.before & self.world.room_mask, turn.action or WAIT)
            move = next((move for move in moves if self.cases.sure(move.formula, case)), None)
            case = self.cases.after(move, case) if move else 0
            if self.cases.value(self.catalogue.player, case) != turn.after & self.world.room_mask:
                return False
        room = self.facts.values(self.catalogue.player, case)[0]
        return self.cases.sure(self.facts.formula(self.world.places[room].won), case)

    def _unproven(self, thing: Thing) -> Iterator[Operator]:
        """The plain moves on a thing, but for those that the standard verbs are known to undo."""
        assert thing.where
        facts, held, loose = self.facts, self.catalogue.held, self._is_loose(thing)
        site = thing.where.mask | (thing.felt.mask if thing.felt else 0)
        lying = facts.everything & ~facts.every(thing.where)
        for spot in range(thing.where.size):
            holder = self.catalogue.holders.get(spot)
            findable = loose and self._is_findable(thing, spot)
            if not findable:
                yield from self.grounding.leaving(thing, spot)
            if (thing.lit or thing.open) and not (findable and thing in self.needs.free_lamps):
                yield from self.grounding.handling(thing, SWITCHING, spot)
            if (loose and spot < held) or spot == held or (holder and not thing.may_be_in(holder)):
                continue
            before, after = (lying | facts.fact(thing.where, at) for at in (spot, held))
            if not self.needs.no_worse(self.wanted, site, before, after):
                yield from self.grounding.handling(thing, ("take",), spot)

    def _is_loose(self, thing: Thing) -> bool:
        """It can always be dropped, and taken whenever it is found."""
        assert thing.where
        if self.world.spec.carry or self.grounding.ruled[thing] & {*CARRYING}:
            return False
        if thing.felt and self.needs.wants_equal(self.wanted, thing.felt):
            return False
        held = self.facts.fact(thing.where, self.catalogue.held)
        return not thing.hidden or self.cases.holds_always(held, self.facts.fact(thing.hidden, 0))

    def _is_findable(self, thing: Thing, spot: int) -> bool:
        """Once left there, it stays in reach: by sight while there is light, else by touch."""
        if spot == thing.home and (thing.spec.visible is not None or thing.spec.seen == "dark"):
            return False
        holder = self.catalogue.holders.get(spot)
        if not holder:
            return spot != self.catalogue.held
        return not holder.roams and self._is_findable(holder, holder.home)

    def _is_safe(self, operator: Operator) -> bool:
        cases, everything = self.cases, self.facts.everything
        if operator.walks and not operator.reads & self._scratch:
            for back in self._listed.get(operator.exits[0], ()):
                if back.walks and back.exits == [operator.room] and back.guard == operator.guard:
                    return True
        if operator.room != ANYWHERE:
            everything &= ~cases.others(self.facts.fact(self.catalogue.player, operator.room))
        if self._no_worse(operator.writes, everything, cases.after(operator, everything)):
            return True
        deciding = operator.writes
        whole = cases.where(operator.formula, everything)
        for effect in operator.effects:
            deciding |= effect.lookup.source.mask if effect.lookup else 0
            sides = [self.facts.formula(effect.condition, true) for true in (True, False)]
            if len(whole) < _MOST_TRIED:
                whole = [part for case in whole for s in sides for part in cases.where(s, case)]
        return all(self._recovers(operator, case) for case in cases.by_value(whole, deciding))

    def _recovers(self, operator: Operator, before: int) -> bool:
        """In every state of the case, other moves can follow this one until nothing is lost."""
        first = self.cases.after(operator, before) | self._scratch_facts, operator.writes
        for walking in (bool(operator.exits), True):
            reached, seen = [first], {first}
            for case, changed in reached:
                if self._no_worse(changed, before, case):
                    return True
                for other in self._repairs(operator, before, case, walking):
                    if len(seen) < _MOST_TRIED and self.cases.sure(other.formula, case):
                        result = self.cases.after(other, case), changed | other.writes
                        if result not in seen:
                            seen.add(result)
                            reached.append(result)
            if self._is_settled(before, reached):
                return True
        return False

    def _is_settled(self, before: int, reached: list[tuple[int, int]]) -> bool:
        """Whether what was lost is no longer of use in one of these cases: a spent coin, say."""
        room = self.facts.every(self.catalogue.player)
        back = [(case, changed) for case, changed in reached if case & room == before & room]
        return any(
            self._no_worse(changed, before, case, self.relevance.focus_among(case, None).wanted)
            for case, changed in back[:_MOST_REFOCUSED]
        )

    def _no_worse(self, changed: int, before: int, after: int, wanted: int = 0) -> bool:
        return self.needs.no_worse(wanted or self.wanted, changed & ~self._scratch, before, after)

    def _repairs(
        self, operator: Operator, before: int, case: int, walking: bool
    ) -> Iterator[Operator]:
        """The moves worth trying: walks, and those that change what the move changed."""
        room = self.cases.value(self.catalogue.player, case)
        for other in self._listed.get(room, ()) if room is not None else ():
            if walking if other.walks else other.writes & operator.writes:
                yield other
        for owner in dict.fromkeys(v.owner for v in self.facts.variables(operator.writes)):
            thing = self.catalogue.things.get(owner)
            if not thing or not thing.where:
                continue
            was, now = (self.cases.value(thing.where, facts) for facts in (before, case))
            plain = [] if was is None else [*self.grounding.leaving(thing, was)]
            plain += (
                [] if now is None else self.grounding.handling(thing, ("take", *SWITCHING), now)
            )
            yield from (other for other in plain if other.room in (room, ANYWHERE))
