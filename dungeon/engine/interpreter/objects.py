"""Works out which things a clause is about, and asks when it cannot tell."""

from itertools import pairwise

from dungeon.commands.clauses import Clause, Noun, Nouns
from dungeon.commands.words import PREPOSITIONS, PRONOUNS, split
from dungeon.compass import SPELLINGS
from dungeon.compiler.catalogue import Thing
from dungeon.compiler.logic import State, holds
from dungeon.engine.interpreter import nouns as matching
from dungeon.engine.interpreter.talk import Conversation, Reply
from dungeon.engine.narrator import Narrator
from dungeon.engine.sight import Sight, listing, visible_things

TOOL_LINKS = ("with", "using", "through", "via")
LOOKING = ("examine", "read", "search", "touch", "smell", "listen")
_NEEDS_HOLDING = ("drop", "put", "give", "throw", "use")
_NEVER_TOWARD = ("take", "open", "close", "unlock", "lock", *LOOKING)
_HERE = frozenset(
    {"room", "area", "surroundings", "place", "location", "environment", "scene", "air", "exits"}
    | {"space", "chamber", "current", "whole", "entire", "available", "description"}
    | {"anything", "something", "else", "gloom"}
)


class Objects:
    """The things in view at one moment."""

    def __init__(
        self,
        narrator: Narrator,
        talk: Conversation,
        state: State,
        sight: Sight,
        asides: tuple[str, ...],
        ignored: list[str],
    ) -> None:
        """`asides` are the line's, and what plays no part in its actions is added to `ignored`."""
        self.narrator, self.talk, self.state, self.sight = narrator, talk, state, sight
        self.world, self.engine, self.say = narrator.world, narrator.engine, narrator.say
        self._asides, self.ignored = asides, ignored
        self.things = visible_things(sight.place, state)
        self.view = matching.View(
            sight.place.room, self.things, sight.setting.prose, self._read, state, self.engine
        )

    @property
    def room(self) -> str:
        return self.sight.description.room or ""

    def matches(self, noun: Noun) -> list[Thing]:
        if noun[0] not in PRONOUNS:
            found = matching.named(noun, self.view)
            if not found and self.engine >= 2 and noun[-1].endswith("es"):
                return matching.named((*noun[:-1], noun[-1][:-2]), self.view)
            return found
        several = noun[0] == "them" and self.talk.them
        meant = several or self.talk.it
        found = [thing for name in meant for thing in self.things if thing.id == name]
        return found if several else found[:1]

    def is_held(self, thing: Thing) -> bool:
        return self._spot(thing, self.state) == self.world.catalogue.held

    def opens_with_name(self, words: Noun) -> bool:
        end = next((n for n, word in enumerate(words) if word in PREPOSITIONS), None)
        name = (*words[:end][:-1], words[:end][-1].removesuffix("s")) if end != 0 else ()
        return any({words[:end], name} & {thing.call, thing.call[-1:]} for thing in self.things)

    def means_here(self, nouns: Nouns) -> bool:
        """`the room`, or its own name."""
        here = _HERE.union(split(self.room))
        return bool(nouns.named) and all(here.issuperset(noun) for noun in nouns.named)

    def ignore(self, preposition: str, nouns: Nouns) -> None:
        self.ignored += (" ".join((preposition, *noun)) for noun in nouns.named)

    def narrowed(self, clause: Clause, found: list[Thing]) -> list[Thing]:
        """Those that fit what else is said of them: `on the table`, `to the north`, `(red)`."""
        if self.engine == 1 or len(found) < 2:
            return found
        said = [tuple(split(aside)) for aside in self._asides]
        for preposition, nouns in clause.links:
            said += nouns.named if preposition not in TOOL_LINKS else ()
        for noun in filter(None, said):
            spots = [holder.spot for holder in self.matches(noun)]
            if noun[-1] in ("floor", "ground"):
                spots = [self.view.room.index]
            fitting = [t for t in found if self._spot(t, self.state) in spots and not t.is_door]
            fitting += [t for t in found if matching.describes(noun, t, self.view)]
            fitting = fitting or [t for t in found if t.words.issuperset(noun)]
            is_goal = clause.verb in _NEEDS_HOLDING and spots
            found = fitting if fitting and not is_goal else found
        if "my" in clause.words:
            found = [thing for thing in found if self.is_held(thing)] or found
        return found

    def direct(self, clause: Clause, verb: str) -> list[Thing]:
        assert clause.nouns
        nouns = clause.nouns
        if not nouns.everything:
            groups = [self.some(clause, verb, noun) for noun in nouns.named]
            return list(dict.fromkeys(thing for group in groups for thing in group))
        things = self._all(verb, nouns)
        for aside in self._asides if nouns.named else ():  # all the valves that are at 2
            said = tuple(split(aside))
            things = [t for t in things if matching.describes(said, t, self.view)] or things
        for preposition, sources in clause.links if verb == "take" else ():
            if preposition not in TOOL_LINKS:
                things = self._lying_in(sources, things)
        if not things:
            raise Reply("nothing_there", self.say("nothing_there", verb=verb))
        return things

    def _lying_in(self, sources: Nouns, things: list[Thing]) -> list[Thing]:
        holders = [thing for noun in sources.named for thing in self.matches(noun)]
        if not holders:
            if self.engine >= 2 and sources.named and not self._is_a_place(sources.named[0]):
                raise self._absent("take", sources.named[0])
            return things
        if not holds(holders[0].is_open, self.state):
            raise Reply("closed", self.say("closed", thing=holders[0]))
        spots = [holder.spot for holder in holders]
        return [t for t in things if t.where and t.where.get(self.state) in spots]

    def some(self, clause: Clause, verb: str, noun: Noun) -> list[Thing]:
        """One thing, or several for `them` and for a plural such as `keys`."""
        found = self.matches(noun)
        if noun == ("it",) and verb not in ("take", *_NEEDS_HOLDING):
            # After `put handle in crank` or `unlock door with key`, it is what stays put.
            fixed = [t for t in self.things if t.id in self.talk.it and not t.spec.portable]
            if self.engine >= 2 and verb in ("light", "extinguish"):
                fixed = [t for t in self.things if t.id in self.talk.it and t.lit] or fixed
            found = fixed[:1] or found
        if not found and verb not in ("take", "drop") and not matching.is_scenery(noun, self.view):
            found = matching.detailed(noun, self.view)
        if not found:
            raise self._absent(verb, noun)
        if len(found) > 1 and noun[0] != "them":
            suited = [thing for thing in found if self.suits(verb, thing)]
            found = suited or (found[:1] if verb in ("take", "drop") else found)
            if self.engine >= 2 and noun[0] in ("other", "same"):
                is_same = noun[0] == "same"
                found = [t for t in found if (t.id in self.talk.it) == is_same] or found
            if self.engine >= 2 and ("that", noun[0]) in pairwise(clause.words):
                found = [t for t in found if t.id in self.talk.it] or found
            if clause.nouns and noun in clause.nouns.named:
                found = self.narrowed(clause, found)
            singulars = {noun[-1][:-1], noun[-1].removesuffix("es") if self.engine >= 2 else ""}
            singulars -= {noun[-1]}
            plural = noun[-1].endswith("s") and all(singulars & t.words for t in found)
            if len(found) > 1 and not plural:
                raise self.which(clause, noun, found)
        return found

    def which(self, clause: Clause, noun: Noun, found: list[Thing]) -> Reply:
        def completed(answer: Noun) -> Clause:
            def swap(nouns: Nouns) -> Nouns:
                fuller = tuple(dict.fromkeys(answer + (() if noun[0] in PRONOUNS else noun)))
                return nouns._replace(named=tuple(fuller if n == noun else n for n in nouns.named))

            links = tuple((preposition, swap(nouns)) for preposition, nouns in clause.links)
            return clause._replace(nouns=clause.nouns and swap(clause.nouns), links=links)

        choices = listing([thing.the for thing in found], "or")
        return self.talk.ask("ambiguous", self.say("which", things=choices), completed)

    def _read(self, thing: Thing) -> str:
        seen = self.talk.examined.get(thing.id)
        return "" if seen is None else self.world.say(thing.spec.text, seen)

    def _all(self, verb: str, nouns: Nouns) -> list[Thing]:
        things = self.matches(nouns.named[0]) if nouns.named else self.things
        if not things and nouns.named and self.engine >= 2:
            raise self._absent(verb, nouns.named[0])
        excepted = [thing for noun in nouns.excepted for thing in self.matches(noun)]
        self.ignored += (" ".join(noun) for noun in nouns.excepted if not self.matches(noun))
        wanted = [thing for thing in things if thing not in excepted]
        suited = [thing for thing in wanted if self.suits(verb, thing)]
        return wanted if not suited and nouns.named and self.engine >= 2 else suited

    def suits(self, verb: str, thing: Thing) -> bool:
        held = self.is_held(thing)
        if verb == "take":
            return thing.spec.portable and not held
        return held or verb not in _NEEDS_HOLDING

    def _absent(self, verb: str, noun: Noun) -> Reply:
        """The same for a thing that is elsewhere as for one that does not exist."""
        name, say = " ".join(noun)[:60], self.say
        if noun[0] in PRONOUNS:
            return Reply("unseen", say("unclear_pronoun", word=name))
        if noun[-1] in SPELLINGS and verb in LOOKING:
            return Reply("scenery", say("look_that_way"))
        if not matching.is_scenery(noun, self.view):
            if alike := [thing.the for thing in self.matches(noun[-1:])]:
                return Reply("unseen", say("unseen_but_alike", name=name, things=listing(alike)))
            return Reply("unseen", say("unseen", name=name))
        if verb not in LOOKING:
            return Reply("scenery", say("scenery_used"))
        if noun[-1] == "wall" and f"({say('way_walled')})" in self.sight.setting.exits.text:
            return Reply("scenery", say("curved_wall"))
        return Reply("scenery", say("scenery_seen"))

    def linked(self, clause: Clause, verb: str, thing: Thing) -> list[Thing]:
        """The other things in a clause, leaving out words that only say where or how."""
        others = []
        for preposition, nouns in clause.links:
            is_tool = preposition in TOOL_LINKS
            is_source = self.engine >= 2 and preposition == "from" and verb in ("put", "drop")
            only_locates = is_source or (not is_tool and verb in _NEVER_TOWARD)
            if nouns.everything and not only_locates:
                others += self._all("use", nouns)
                continue
            for noun in nouns.named:
                found = self.matches(noun)
                needed = not found and self._is_needed(preposition, noun, verb, thing)
                if not only_locates and (found or needed):
                    others += self.some(clause, "use" if is_tool else "enter", noun)
                elif not found and not self._locates(noun, thing):
                    self.ignored.append(" ".join((preposition, *noun)))
        return [other for other in dict.fromkeys(others) if other is not thing]

    def _is_needed(self, preposition: str, noun: Noun, verb: str, thing: Thing) -> bool:
        """Whether the action makes no sense without this noun."""
        if noun[-1] in (*SPELLINGS, *thing.spec.states, "floor", "ground", "hand", "hands"):
            return False
        if self.engine >= 2:
            if noun == ("me",) or self.means_here(Nouns((noun,))):
                return False
            if verb in ("drop", "throw") and preposition in ("in", "into", "inside", "on", "onto"):
                return not self._is_a_place(noun)
        return preposition in TOOL_LINKS or verb in ("put", "use", "give")

    def _locates(self, noun: Noun, thing: Thing) -> bool:
        return self._is_a_place(noun) or matching.describes(noun, thing, self.view)

    def _is_a_place(self, noun: Noun) -> bool:
        if noun[-1] in ("inventory", "pocket") or self.means_here(Nouns((noun,))):
            return True
        return matching.is_scenery(noun, self.view)

    def holder(self, thing: Thing, state: State) -> Thing | None:
        return self.world.catalogue.holders.get(self._spot(thing, state))

    def _spot(self, thing: Thing, state: State) -> int:
        return thing.where.get(state) if thing.where else thing.home
