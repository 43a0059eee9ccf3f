"""Finds every mistake in a world's expressions, texts and rules, so that play meets none."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from dungeon.compiler.expressions import compile_condition, compile_value
from dungeon.compiler.forms import marks
from dungeon.compiler.names import Lacking, Names
from dungeon.compiler.rulebook import ANY_ACTION, ANYTHING, Rule, read_trigger
from dungeon.compiler.sharing import shared_condition, shared_effect, shared_text
from dungeon.compiler.world import World
from dungeon.errors import FileError
from dungeon.format.document import Document, KeyPath
from dungeon.format.roles import Role, walk
from dungeon.language.resolving import words
from dungeon.language.syntax import Mistake, Node, PastLimit, Word, leaves

T = TypeVar("T")
Mistakes = Iterator[tuple[KeyPath, Mistake]]


def check_world(world: World, document: Document) -> None:
    checker = _Checker(world, document)
    checker.sight()
    checker.definitions()
    checker.expressions()
    checker.rules()


class _Checker:
    def __init__(self, world: World, document: Document) -> None:
        self.world, self.spec, self.catalogue = world, world.spec, world.catalogue
        self.complain = document.complain
        self.problems = document.problems
        self.anywhere = Names(world.place(world.start).scope, checking=True)
        self.mistakes: list[Mistake] = []
        self.resolver = self.catalogue.resolver
        self.repeated: set[str] = set()  # mistakes in named expressions, which each use repeats

    def definitions(self) -> None:
        before = len(self.mistakes)
        for section in "values", "conditions":
            for name, source in getattr(self.spec, section).items():
                its = [*self.catalogue.things] if self._mentions_it(source) else []
                self._report_fewest(partial(self._value_mistakes, (section, name), source), its)
        self.repeated = {str(mistake) for mistake in self.mistakes[before:]}

    def sight(self) -> None:
        """Darkness, then sight: later conditions build on them, so a bad one is taken out."""
        rooms, things = self.spec.rooms, self.spec.things
        darkness = {name: room.dark for name, room in rooms.items() if room.dark != "false"}
        sights = {
            name: thing.visible for name, thing in things.items() if thing.visible is not None
        }
        for name, source in darkness.items():
            if not self._is_founded(("rooms", name, "dark"), source, on_light=False):
                rooms[name].dark = "false"
        for name, source in sights.items():
            if not self._is_founded(("things", name, "visible"), source, on_light=True):
                things[name].visible = None

    def _is_founded(self, path: KeyPath, source: str, on_light: bool) -> bool:
        before = len(self.mistakes)
        try:
            for node in _nodes(self.resolver.condition(source)):
                first, last = node.parts[0], node.parts[-1]
                of_a_room = last == "lit" and (node.kind == "of" or first in self.spec.rooms)
                is_light = of_a_room or "dark" in (first, last)
                if last == "visible" or (is_light and not on_light):
                    message = "this could depend on itself; use a flag or 'X here'"
                    raise Mistake(message, next(words(node)))
        except Mistake as mistake:
            self._report(path, mistake)
        else:
            self._condition(path, source)
        return len(self.mistakes) == before

    def expressions(self) -> None:
        for path, text, role, _, _ in walk(self.spec, Role.CONDITION, Role.TEXT, Role.EXPLANATION):
            if path[0] in ("rules", "timers", "conditions"):
                continue  # checked apart, since `it` may have a meaning there
            if role is Role.CONDITION:
                self._condition(path, text)
            elif mistake := _text_mistake(text, self.anywhere):
                self._report(path, mistake)
        for name, thing in self.spec.things.items():
            if not thing.diagram or thing.diagram.of not in self.spec.rooms:
                continue
            if mistake := _text_mistake(marks(thing.diagram), self.anywhere):
                self._report(("things", name, "diagram"), mistake, exact=False)

    def rules(self) -> None:
        for n, written in enumerate(self.spec.rules):
            if not (written.when or written.during or written.after):
                self.complain(("rules", n), "a rule needs 'when', 'during' or 'after'; add one")
        by_author = [r.path[0] == "rules" or r.path[0] == "timers" for r in self.world.rules]
        for n, rule in enumerate(self.world.rules):
            if by_author[n]:
                self._rule(n, rule)
        # A short form's own mistakes have been named already, in the author's terms.
        for n, rule in enumerate(self.world.rules):
            if not by_author[n] and not self.problems:
                self._rule(n, rule)

    def _rule(self, index: int, rule: Rule) -> None:
        wild = []
        for n, text in enumerate(rule.actions):
            try:
                trigger = read_trigger(index, text, self.catalogue, self.world.verbs)
                verb, *nouns = trigger.action
                if verb == "wait" and rule.effects:
                    raise Mistake("waiting is the turn that does nothing; use 'every turn'")
                if trigger.action == ANY_ACTION and not rule.adds:
                    raise Mistake("no rule can answer every action; use 'after' or 'during'")
                self.world.rulebook.add(trigger)
                wild.append(ANYTHING in nouns and verb not in ("go", "say"))
            except Mistake as mistake:
                self._report((*rule.path, "during" if rule.adds else "when", n), mistake)
        its = [*self.catalogue.things] if wild and all(wild) else [rule.it]
        self._report_fewest(partial(self._rule_mistakes, rule), its)

    def _report_fewest(
        self, attempt: Callable[[Names], Mistakes], its: Sequence[str | None]
    ) -> None:
        """Reports what `attempt` finds. If `it` can be several things, only one need fit."""
        attempts = []
        for it in its or [None]:
            thing = self.catalogue.things.get(it or "")
            names = Names(self.anywhere.scope, thing, checking=True) if thing else self.anywhere
            attempts.append(list(attempt(names)))
            if not attempts[-1]:
                return
            if any(isinstance(mistake, PastLimit) for _, mistake in attempts[-1]):
                attempts = attempts[-1:]
                break
        for path, mistake in min(attempts, key=_badness):
            self._report(path, mistake)

    def _mentions_it(self, source: str) -> bool:
        with contextlib.suppress(Mistake):
            return "it" in set(words(self.resolver.value(source)))
        return False

    def _rule_mistakes(self, rule: Rule, names: Names) -> Mistakes:
        if rule.condition is not None:
            for mistake in self._condition_mistakes(rule.condition, names):
                yield (*rule.path, "if"), mistake
        for n, line in enumerate(rule.effects):
            effects = partial(self.resolver.effects, line)
            for mistake in _each(effects, lambda effect: shared_effect(effect, names)):
                yield (*rule.path, "do", n), mistake
        if rule.say and (in_text := _text_mistake(rule.say, names)):
            yield (*rule.path, "say"), in_text

    def _condition_mistakes(self, source: str, names: Names) -> Iterable[Mistake]:
        """Compiling it whole is work that play can use. Its parts tell more of a mistake."""
        with contextlib.suppress(Mistake):
            names.remembered(("sound", source), partial(shared_condition, source, names))
            return ()
        return _each(
            lambda: leaves(self.resolver.condition(source)),
            lambda leaf: compile_condition(leaf, names),
        )

    def _value_mistakes(self, path: KeyPath, source: str, names: Names) -> Mistakes:
        def parts() -> Iterable[Node | Word]:
            tree = self.resolver.value(source)
            return leaves(tree) if isinstance(tree, Node) else [tree]

        for mistake in _each(parts, lambda part: compile_value(part, names)):
            yield path, mistake

    def _condition(self, path: KeyPath, source: str) -> None:
        for mistake in self._condition_mistakes(source, self.anywhere):
            self._report(path, mistake)

    def _report(self, path: KeyPath, mistake: Mistake, exact: bool = True) -> None:
        self.mistakes.append(mistake)
        if str(mistake) not in self.repeated:
            self.complain(path, str(mistake), mistake.offset if exact else 0)
        if isinstance(mistake, PastLimit):
            raise FileError(self.problems)


def _text_mistake(text: str, names: Names) -> Mistake | None:
    try:
        if "{" in text or "}" in text:
            shared_text(text, names)
    except Mistake as mistake:
        return mistake
    return None


def _badness(found: list[tuple[KeyPath, Mistake]]) -> tuple[int, int]:
    """That one thing lacks what a rule asks of `it` says less than any other mistake."""
    return len(found), sum(isinstance(mistake, Lacking) for _, mistake in found)


def _nodes(node: Node) -> Iterator[Node]:
    yield node
    for part in node.parts:
        if isinstance(part, Node):
            yield from _nodes(part)


def _each(parts: Callable[[], Iterable[T]], attempt: Callable[[T], object]) -> Iterator[Mistake]:
    """The mistake in splitting something up, or else the mistake in each of its parts."""
    try:
        for part in parts():
            try:
                attempt(part)
            except Mistake as mistake:
                yield mistake
                if isinstance(mistake, PastLimit):
                    return
    except Mistake as mistake:
        yield mistake
