"""Proves that no move spoils a winnable game: each one loses nothing, or can be undone."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from dungeon.compiler.actions import Action
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import ALWAYS, NEVER, reads
from dungeon.solver.grounding.facts import FactSet, Mask
from dungeon.solver.grounding.operators import ANYWHERE, CARRYING, SWITCHING, Operator
from dungeon.solver.pruning.relevance import Relevance
from dungeon.solver.pruning.wants import Equal, WantSet
from dungeon.solver.reversal.cases import Cases
from dungeon.solver.reversal.reachable import Reachable
from dungeon.solver.solve import play
from dungeon.solver.work import Allowance, OutOfWork

_MOST_TRIED = 400  # cases visited while looking for one way back
_MOST_REFOCUSED = 8
_LARGEST_SMALL_DEVICE = 128  # its states are few enough to go through case by case
_WORK = 400_000  # moves tried in a case, in the whole argument


class Doubt(NamedTuple):
    """Why the argument fails."""

    reason: str
    device: Mask = 0  # the one whose move could not be undone


class Undoing:
    """The `commands` win from the start."""

    def __init__(self, relevance: Relevance, commands: list[str]) -> None:
        self.relevance, self.commands = relevance, commands
        self.world, self.catalogue = relevance.world, relevance.world.catalogue
        self.grounding, self.facts = relevance.grounding, relevance.facts
        self.wants = relevance.wants
        self.cases = Cases(self.grounding)
        self.reachable = Reachable(self.grounding)
        self._listed: dict[int, list[Operator]] = defaultdict(list)  # by room
        for operator in self.grounding.listed:
            self._listed[operator.room].append(operator)
        wins = enumerate(self.grounding.wins)
        self._playing: FactSet = sum(1 << room for room, win in wins if win is not ALWAYS)
        self.wanted: WantSet = 0
        self._scratch: Mask = 0  # counters whose value never decides winnability
        self._scratch_facts: FactSet = 0
        self._work = Allowance(_WORK)

    def doubt(self) -> Doubt | None:
        """None if the argument holds."""
        grounding = self.grounding
        if grounding.ticks:
            return Doubt("rules that run every turn change the world")
        if self.catalogue.lost.mask in grounding.writers or set(grounding.losses) != {NEVER}:
            return Doubt("the game can be lost")
        self.wanted = self.relevance.focus_among(self.facts.everything, None).wanted
        self._find_scratch()
        plain = (move for thing in self.catalogue.movable for move in self._unproven(thing))
        for operator in (*grounding.listed, *plain):
            with suppress(OutOfWork):
                if self._is_safe(operator):
                    continue
            room = self.world.places[operator.room].room
            place = "" if operator.room == ANYWHERE else f" in {room.id}"
            reason = f"no way was found to undo '{operator.command}'{place}"
            return Doubt(reason, self.reachable.device(operator))
        return None

    def _find_scratch(self) -> None:
        """Counters that the plan sets before it reads them, such as progress in a sequence."""
        for name in self.world.spec.counters:
            counter = self.catalogue.numbers.get(name)
            if not counter or counter.mask not in self.grounding.writers:
                continue
            unknown = self._scratch_facts | self.facts.every(counter)
            if self._plan_wins(self.facts.of(self.world.start) | unknown):
                self._scratch |= counter.mask
                self._scratch_facts = unknown

    @cached_property
    def _plan(self) -> list[Action]:
        return play(self.world, self.world.start, self.commands)

    def _plan_wins(self, case: FactSet) -> bool:
        """Whether it is sure to, from every state of the case."""
        cases, player = self.cases, self.catalogue.player
        room = cases.value(player, case)
        for action in self._plan:
            moves = [] if room is None else self.grounding.compile(room, action)
            move = next((move for move in moves if cases.sure(move.formula, case)), None)
            if not move:
                return False
            case = cases.after(move, case)
            room = cases.value(player, case)
        return room is not None and cases.sure(
            self.facts.formula(self.world.places[room].won), case
        )

    def _unproven(self, thing: Thing) -> Iterator[Operator]:
        """The plain moves on a thing, but for those that the standard verbs are known to undo."""
        assert thing.where
        facts, held, loose = self.facts, self.catalogue.held, self._is_loose(thing)
        site = thing.where.mask | (thing.felt.mask if thing.felt else 0)
        lying = facts.everything & ~facts.every(thing.where)
        for spot in range(thing.where.size):
            if loose and spot < held and spot != thing.home and not (thing.lit or thing.open):
                continue  # the usual case, for speed
            holder = self.catalogue.holders.get(spot)
            findable = loose and self._is_findable(thing, spot)
            if not findable and not (loose and holder and self._stays_in_view(thing, holder)):
                yield from self.grounding.leaving(thing, spot)
            if (thing.lit or thing.open) and not (
                findable and thing in self.relevance.needs.free_lamps
            ):
                yield from self.grounding.handling(thing, SWITCHING, spot)
            if (loose and spot < held) or spot == held or (holder and not thing.may_be_in(holder)):
                continue
            before, after = (lying | facts.fact(thing.where, at) for at in (spot, held))
            if not self.wants.no_worse(self.wanted, site, before, after):
                yield from self.grounding.handling(thing, ("take",), spot)

    def _is_loose(self, thing: Thing) -> bool:
        """It can always be dropped, and taken whenever it is found."""
        assert thing.where
        if self.world.spec.carry or self.grounding.ruled[thing] & {*CARRYING}:
            return False
        if thing.felt and self.wants.includes(self.wanted, Equal(thing.felt)):
            return False
        held = self.facts.fact(thing.where, self.catalogue.held)
        return not thing.hidden or self.cases.holds_always(held, self.facts.fact(thing.hidden, 0))

    def _is_findable(self, thing: Thing, spot: int) -> bool:
        """Once left there, it stays in reach: by sight while there is light, else by touch."""
        if _can_vanish(thing, spot):
            return False
        holder = self.catalogue.holders.get(spot)
        if not holder:
            return spot != self.catalogue.held
        return not holder.roams and self._is_findable(holder, holder.home)

    def _stays_in_view(self, thing: Thing, holder: Thing) -> bool:
        """Just after it is put there, since the holder was in view and does not depend on it."""
        if holder.roams or not holder.spot or _can_vanish(thing, holder.spot):
            return False
        own = sum(variable.mask for variable in (thing.where, thing.felt) if variable)
        places = (self.world.places[room] for room in self.grounding.rooms_of(holder.spot))
        return not any(reads(place.scope.visible(holder)) & own for place in places)

    def _is_safe(self, operator: Operator) -> bool:
        """The quick arguments come first."""
        cases, everything, reachable = self.cases, self.facts.everything, self.reachable
        if operator.room != ANYWHERE and not self._playing >> operator.room & 1:
            return True  # the game is over before it can be made
        if not operator.reads & self._scratch and (self._walks_back(operator) or _cycles(operator)):
            return True
        if operator.room != ANYWHERE:
            everything &= ~self.facts.opposite(
                self.facts.fact(self.catalogue.player, operator.room)
            )
        if self._no_worse(operator.writes, everything, cases.after(operator, everything)):
            return True
        device = reachable.device(operator)
        is_large = reachable.size(device) > _LARGEST_SMALL_DEVICE
        if is_large and not device & self._scratch and reachable.can_return(operator):
            return True
        if self._recovers_in(operator, everything):
            return True
        # It may fail only in states that play never reaches, such as a load that no weights make.
        known = reachable.cases(operator)
        return known is not None and all(self._recovers_in(operator, everything & c) for c in known)

    def _walks_back(self, operator: Operator) -> bool:
        return operator.walks and any(
            back.walks and back.exits == [operator.room] and back.guard == operator.guard
            for back in self._listed[operator.exits[0]]
        )

    def _recovers_in(self, operator: Operator, case: FactSet) -> bool:
        """Splits the states that allow the move, until each case goes one way."""
        cases, deciding = self.cases, operator.writes
        self._work.spend()
        whole = cases.where(operator.formula, case)
        for effect in operator.effects:
            deciding |= effect.lookup.source.mask if effect.lookup else 0
            if effect.condition is not ALWAYS and len(whole) < _MOST_TRIED:
                sides = [self.facts.formula(effect.condition, true) for true in (True, False)]
                whole = [part for some in whole for s in sides for part in cases.where(s, some)]
        return all(self._recovers(operator, part) for part in cases.by_value(whole, deciding))

    def _recovers(self, operator: Operator, before: FactSet) -> bool:
        """In every state of the case, other moves can follow this one until nothing is lost."""
        first = self.cases.after(operator, before) | self._scratch_facts, operator.writes
        for walking in (bool(operator.exits), True):
            reached, seen = [first], {first}
            for case, changed in reached:
                if self._no_worse(changed, before, case) or not case & self._playing:
                    return True
                if len(seen) >= _MOST_TRIED:
                    continue
                for other in self._repairs(operator, before, case, walking):
                    self._work.spend(len(other.effects))
                    if self.cases.sure(other.formula, case):
                        result = self.cases.after(other, case), changed | other.writes
                        if result not in seen:
                            seen.add(result)
                            reached.append(result)
            if self._is_settled(before, reached):
                return True
        return False

    def _is_settled(self, before: FactSet, reached: list[tuple[FactSet, Mask]]) -> bool:
        """Whether what was lost is no longer of use in one of these cases: a spent coin, say."""
        room = self.facts.every(self.catalogue.player)
        back = [(case, changed) for case, changed in reached if case & room == before & room]
        return any(
            self._no_worse(changed, before, case, self.relevance.focus_among(case, None).wanted)
            for case, changed in back[:_MOST_REFOCUSED]
        )

    def _no_worse(
        self, changed: Mask, before: FactSet, after: FactSet, wanted: WantSet = 0
    ) -> bool:
        return self.wants.no_worse(wanted or self.wanted, changed & ~self._scratch, before, after)

    def _repairs(
        self, operator: Operator, before: FactSet, case: FactSet, walking: bool
    ) -> Iterator[Operator]:
        """The moves worth trying: walks, and those that change what the move changed."""
        room = self.cases.value(self.catalogue.player, case)
        for other in self._listed[room] if room is not None else ():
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


def _can_vanish(thing: Thing, spot: int) -> bool:
    """By a condition of its own, which counts only at its home."""
    return spot == thing.home and (thing.spec.visible is not None or thing.spec.seen == "dark")


def _cycles(operator: Operator) -> bool:
    """It only permutes each variable's values and stays possible, so repeating it undoes it."""
    if operator.tests & operator.writes:
        return False
    return len({effect.mask for effect in operator.effects}) == len(operator.effects) and all(
        (lookup := effect.lookup)
        and lookup.source is lookup.target
        and len(set(lookup.table)) == lookup.target.size
        and not reads(effect.condition) & operator.writes
        for effect in operator.effects
    )
