"""What each want needs in turn: the graph that `Relevance` walks. The package has the proof."""

from collections.abc import Iterable
from functools import partial

from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import ALWAYS, NEVER, Condition, Effect, Variable, assume, reads
from dungeon.solver.grounding.facts import FactSet, Formula, Literal
from dungeon.solver.grounding.operators import ANYWHERE, SWITCHING, Grounding, Operator
from dungeon.solver.pruning import lamps, taking
from dungeon.solver.pruning.blocks import Blocks
from dungeon.solver.pruning.wants import AtSpots, Equal, Holds, Site, Want, Wants, WantSet

# Widening could make a literal of every subset of a variable's values. Past this many literals,
# and for a thing's place a few more for each spot, the variable is wanted equal instead.
_MOST_LITERALS, _MORE_FOR_A_SPOT = 16, 4
_LARGEST_WIDENED = 200  # in a larger formula, each way down to a part could widen it differently


class Needs:
    def __init__(self, grounding: Grounding) -> None:
        self.grounding, self.facts = grounding, grounding.facts
        self.catalogue = catalogue = grounding.catalogue
        self.wants = Wants(catalogue, self.facts)
        self.free_lamps = [lamp for lamp in catalogue.lights if lamps.is_free(lamp, grounding)]
        self.blocks = self._add_blocks()
        self.whole_map: WantSet = (1 << len(self.wants.all)) - 1
        self.clock = self.wants.add(Needs._fill_clock)
        self.goal = self.wants.add(Needs._fill_goal)

    def at_spots(self, needs: AtSpots, spots: Literal) -> WantSet:
        """The wants that it adds at these spots."""
        found = 0
        for spot in self.facts.values(self.facts.variable(spots), spots) if spots else ():
            if spot not in needs.by_spot:
                needs.by_spot[spot] = self.wants.add(partial(needs.fill, spot=spot))
            found |= needs.by_spot[spot]
        needs.wants[spots] = found
        return found

    def _at(self, thing: Thing, spot: int) -> Literal:
        assert thing.where
        return self.facts.fact(thing.where, spot)

    def _felt(self, thing: Thing) -> Literal:
        assert thing.felt
        return self.facts.fact(thing.felt, 1)

    # The map and the goal

    def _add_blocks(self) -> Blocks:
        """The first wants are the blocks, in order: to follow the leader inside one."""
        moving = self.grounding.writers.get(self.catalogue.player.mask, [])
        passages = [(operator, to) for operator in moving for to in operator.exits]
        neighbours: list[list[int]] = [[] for _ in self.catalogue.rooms]
        for operator, to in passages:
            neighbours[operator.room].append(to)
            neighbours[to].append(operator.room)
        blocks = Blocks(neighbours)
        inside: list[list[Operator]] = [[] for _ in blocks.heads]
        for operator, to in passages:
            inside[blocks.of_passage(operator.room, to)].append(operator)
        for operators in inside:
            self.wants.add(partial(Needs._fill_block, operators=operators))
        return blocks

    def _fill_block(self, want: Want, operators: list[Operator]) -> None:
        for operator in operators:
            if operator.walks:  # its rooms are in this block, so it adds nothing to the map
                want.operators |= operator.bit
                self._require(want, operator.guard)
            else:
                self._use(want, operator)
                self._same_effects(want, operator.effects, self.catalogue.player)

    def _fill_clock(self, want: Want) -> None:
        want.wants |= self.whole_map
        want.watches = self.facts.everything

    def _fill_goal(self, want: Want) -> None:
        wins, losses = self.grounding.wins, self.grounding.losses
        want.reads |= self.catalogue.player.mask
        for condition in dict.fromkeys([self.catalogue.won.equals(1), *wins]):
            self._require(want, condition)
        for condition in dict.fromkeys([self.catalogue.lost.equals(1), *losses]):
            self._require(want, condition, true=False)
        if len(set(wins)) > 1:
            want.makes |= sum(1 << room for room, win in enumerate(wins) if win is not NEVER)
        if len(set(losses)) > 1:
            want.wants |= self.whole_map
        self._same_effects(want, self._ticks(want, self.catalogue.player), self.catalogue.player)

    # Conditions

    def _use(
        self, want: Want, operator: Operator, unless: FactSet = 0, at: int | None = None
    ) -> None:
        """Keep a move, and want its guard. Where the literal `unless` holds, it can be skipped.

        With `at`, it is a plain move on a thing at that spot, and the thing's site is wanted.
        """
        want.operators |= operator.bit
        want.makes |= operator.makes
        want.reads |= operator.tests
        if operator.room != ANYWHERE:
            want.makes |= 1 << operator.room
        guard, own = operator.guard, None
        if at is not None:
            own = self.catalogue.things[operator.action.first]
            guard = assume(guard, *own.at(at)[:2])
            unless |= self._at(own, self.catalogue.held)
            if own.lit and operator.action.verb == "take" and reads(guard) & own.lit.mask:
                want.watches |= self._at(own, at)
        self._require(want, guard, unless=unless, own=own)

    def _require(
        self,
        want: Want,
        condition: Condition,
        true: bool = True,
        unless: FactSet = 0,
        own: Thing | None = None,
    ) -> None:
        if condition is ALWAYS or condition is NEVER:
            return
        read = reads(condition)
        want.reads |= read
        self._require_formula(want, self.facts.formula(condition, true), unless, set())
        for lamp in self.free_lamps:
            assert lamp.where and lamp.lit
            matters = lamp is not own and read & (lamp.where.mask | lamp.lit.mask)
            if matters and not lamps.unlit_will_do(lamp, condition, true, self.catalogue):
                want.watches |= self.facts.every(lamp.where)

    def _require_formula(
        self, want: Want, formula: Formula, unless: FactSet, seen: set[tuple[Formula, FactSet]]
    ) -> None:
        """In `a or b`, b matters only while a is false, so its literals can be widened by a."""
        if formula.least == 1 and formula.size <= _LARGEST_WIDENED:
            for literal in formula.literals:
                unless |= literal
        for literal in formula.literals:
            self._require_literal(want, literal, unless)
        for part in formula.parts:
            if (part, unless) not in seen:
                seen.add((part, unless))
                self._require_formula(want, part, unless, seen)

    def _require_literal(self, want: Want, literal: Literal, unless: FactSet) -> None:
        variable = self.facts.variable(literal)
        every, thing = self.facts.every(variable), self.wants.sited(variable)
        if (widened := literal | unless & every) == every:
            return
        if not thing or not thing.where:
            want.wants |= self._literal(widened)
        elif variable is thing.where:
            want.wants |= self._literal(widened)
            far_away = widened & self._at(thing, self.catalogue.nowhere)
            want.watches |= widened ^ every if far_away else widened
        elif unless & self._at(thing, self.catalogue.held) and literal == self._felt(thing):
            want.wants |= self._site(thing)
            want.reads |= thing.where.mask
        else:
            want.wants |= self._equal(variable) | self._equal(thing.where)

    # Literals

    def _literal(self, literal: Literal) -> WantSet:
        variable = self.facts.variable(literal)
        known = self.wants.literals.get(variable.mask, {})
        if literal in known:
            return known[literal]
        if not self.grounding.can_change(variable):
            return 0
        spots = variable.size if self.wants.sited(variable) else 0
        if len(known) >= _MOST_LITERALS + spots * _MORE_FOR_A_SPOT:
            return self._equal(variable)
        fill = partial(Needs._fill_literal, literal=literal)
        return self.wants.promise(Holds(literal), fill, threats=self.facts.opposite(literal))

    def _fill_literal(self, want: Want, literal: Literal) -> None:
        variable, held = self.facts.variable(literal), self.catalogue.held
        thing = self.catalogue.things.get(variable.owner)
        operators = list(self.grounding.writers.get(variable.mask, ()))
        if thing and variable is thing.where:
            in_hand = literal & self._at(thing, held)
            elsewhere = literal & self._at(thing, self.catalogue.nowhere)
            if in_hand and not elsewhere:
                want.wants |= self._site(thing)
                return
            if in_hand:
                for spot in self.facts.values(variable, want.threats):
                    operators += self.grounding.handling(thing, ("take",), spot)
            elif elsewhere and thing in self.free_lamps and thing.lit:
                want.wants |= self._literal(self.facts.fact(thing.lit, 0))
                want.reads |= thing.lit.mask
                leaving = partial(Needs._fill_leaving, thing=thing, literal=literal)
                want.at_spots = AtSpots(literal, leaving, only_possible=False, only_watched=True)
            else:
                for spot in self.facts.values(variable, literal):
                    operators += self.grounding.leaving(thing, spot)
        elif thing and thing.where and variable in (thing.lit, thing.open, *thing.locks.values()):
            want.wants |= self._site(thing)
            want.reads |= thing.where.mask
            want.watches |= self._at(thing, held)
            want.at_spots = AtSpots(
                self.facts.every(thing.where),
                partial(Needs._fill_switching, thing=thing, literal=literal),
                only_watched=thing in self.free_lamps,
            )
        for operator in operators:
            if self._achieves(operator, literal):
                self._use(want, operator, unless=literal)
            self._kind_effects(want, operator.effects, literal)
        self._kind_effects(want, self._ticks(want, variable), literal)

    def _fill_switching(self, want: Want, thing: Thing, literal: Literal, spot: int) -> None:
        for operator in self.grounding.handling(thing, SWITCHING, spot):
            if self._achieves(operator, literal):
                self._use(want, operator, unless=literal, at=spot)

    def _fill_leaving(self, want: Want, thing: Thing, literal: Literal, spot: int) -> None:
        for operator in self.grounding.leaving(thing, spot):
            self._use(want, operator, unless=literal)

    def _achieves(self, operator: Operator, literal: Literal) -> bool:
        return bool(operator.makes & literal) and not operator.requires(literal)

    def _kind_effects(self, want: Want, effects: Iterable[Effect], literal: Literal) -> None:
        """Want the effects that make a literal true to happen, and the others not to."""
        variable = self.facts.variable(literal)
        for effect in effects:
            if effect.mask == variable.mask and effect.lookup:
                self._same_effects(want, [effect], variable)
            elif effect.mask == variable.mask:
                self._require(want, effect.condition, bool(self.facts.made_by(effect) & literal))

    # Variables that must be equal

    def _equal(self, variable: Variable) -> WantSet:
        return self.wants.promise(Equal(variable), partial(Needs._fill_equal, variable=variable))

    def _fill_equal(self, want: Want, variable: Variable) -> None:
        want.reads |= variable.mask
        if (thing := self.grounding.handled(variable)) and thing.where:
            want.watches |= self.facts.every(thing.where)
        for operator in self.grounding.changing(variable):
            self._use(want, operator)
            self._same_effects(want, operator.effects, variable)
        self._same_effects(want, self._ticks(want, variable), variable)

    def _same_effects(self, want: Want, effects: Iterable[Effect], variable: Variable) -> None:
        for effect in effects:
            if effect.mask == variable.mask:
                self._require(want, effect.condition)
                self._require(want, effect.condition, true=False)
                if effect.lookup:
                    for source in self.facts.variables(effect.lookup.source.mask):
                        want.wants |= self._equal(source)

    def _ticks(self, want: Want, variable: Variable) -> Iterable[Effect]:
        if effects := self.grounding.ticks.get(variable.mask):
            want.wants |= self.clock
        return effects or ()

    # Things that are in hand, or else in the same spot

    def _site(self, thing: Thing) -> WantSet:
        lying = self.facts.opposite(self._at(thing, self.catalogue.held))
        return self.wants.promise(
            Site(thing), partial(Needs._fill_site, thing=thing), threats=lying
        )

    def _fill_site(self, want: Want, thing: Thing) -> None:
        in_hand = self._at(thing, self.catalogue.held)
        want.at_spots = AtSpots(want.threats, partial(Needs._fill_taking, thing=thing))
        if taking.is_ordinary(thing, self.grounding):
            want.at_spots.anywhere = self.wants.add(partial(Needs._fill_finding, thing=thing))
        for variable in filter(None, (thing.where, thing.felt)):
            want.reads |= variable.mask
            for operator in self.grounding.writers.get(variable.mask, ()):
                if not operator.requires(in_hand):
                    self._use(want, operator, unless=in_hand)
                self._same_effects(want, operator.effects, variable)
            self._same_effects(want, self._ticks(want, variable), variable)

    def _fill_taking(self, want: Want, thing: Thing, spot: int) -> None:
        for operator in self.grounding.handling(thing, ("take", "extinguish"), spot):
            if operator.action.verb == "take" or (thing.felt and operator.writes & thing.felt.mask):
                self._use(want, operator, at=spot)

    def _fill_finding(self, want: Want, thing: Thing) -> None:
        in_hand = self._at(thing, self.catalogue.held)
        want.makes |= in_hand
        self._fill_taking(want, thing, thing.home)
        for condition in taking.away_from_home(thing, self.grounding):
            self._require(want, condition, unless=in_hand)
