"""Fills in what a clause leaves out because its neighbour has it."""

from itertools import chain

from dungeon.commands.clauses import IT, Clause
from dungeon.commands.vocabulary import NO_NOUN_NEEDED
from dungeon.commands.words import PREPOSITIONS, Words
from dungeon.compass import SPELLINGS

_INTO = ("through", "in", "inside", "enter")


def with_verb(words: Words, before: Clause) -> Words:
    """`look under the rug and behind the chest`; `turn it off and back on`."""
    rest = words[1:] if words[0] == "back" else words
    if not rest or rest[0] not in PREPOSITIONS or rest[0] in SPELLINGS:
        return words
    if not before.nouns or before.verb == "go":
        return words
    has_object = before.words[1] not in PREPOSITIONS or rest[1:] in ((), ("again",))
    noun = before.nouns.named[0] if has_object and before.nouns.named else ()
    return (before.words[0], *noun, *rest)


def sharing_nouns(clauses: list[Clause]) -> tuple[Clause, ...]:
    """`take and read note` and `take note and read` both act twice on the note."""
    for n in reversed(range(len(clauses) - 1)):
        clause, following = clauses[n : n + 2]
        if not _lacks_noun(clause) or not following.nouns or clause.topic:
            continue
        if clause.verb in NO_NOUN_NEEDED and not following.joined:
            continue
        clauses[n] = clause._replace(nouns=following.nouns)
        if clause.verb in ("unlock", "put"):  # the key is for unlocking alone
            clauses[n] = clauses[n]._replace(links=following.links)
            clauses[n + 1] = following._replace(links=())
    clauses = [c for n, c in enumerate(clauses) if not (n and _turns_the_key(clauses[n - 1], c))]
    for n, clause in enumerate(clauses):
        goes_in = clause.verb in ("go", "enter") and clause.words[-1] in _INTO and not clause.nouns
        before = clauses[n - 1] if n else None
        has_noun = before and before.nouns and (before.verb != "go" or "to" in before.words)
        if (has_noun or clause.topic) and (_lacks_noun(clause) or (goes_in and has_noun)):
            clauses[n] = clause._replace(nouns=IT, plain="")
    return tuple(clauses)


def _turns_the_key(before: Clause, clause: Clause) -> bool:
    """To put a key in a lock and turn it is one action."""
    is_inserted = before.verb == "put" and before.nouns and "key" in chain(*before.nouns.named)
    return (
        bool(is_inserted)
        and clause.verb == "turn"
        and clause.words[-1] in ("turn", "twist", "it", "key")
    )


def _lacks_noun(clause: Clause) -> bool:
    if clause.nouns or clause.stumble or clause.verb in (None, "go", "enter", "climb", "say"):
        return False
    if clause.verb in ("examine", "search", "touch"):
        return clause.words[-1] != "around"
    return clause.verb not in NO_NOUN_NEEDED
