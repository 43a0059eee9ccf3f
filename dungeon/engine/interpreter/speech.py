"""Works out which word or code a clause means to say."""

from dungeon.commands.clauses import Clause, Noun
from dungeon.commands.words import ARTICLES, DIGITS, FILLERS, PREPOSITIONS
from dungeon.compiler.actions import Action
from dungeon.engine.interpreter.nouns import is_scenery, shown
from dungeon.engine.interpreter.objects import Objects
from dungeon.engine.interpreter.talk import Attempt
from dungeon.engine.interpreter.travel import WAYS, ways_to

_NOISE = ARTICLES | FILLERS | {"word", "words", "password", "code", "number", "name", "phrase"}
_REASONS = frozenset({"because", "since", "so"})
_KINDS_OF_CODE = frozenset(
    {"word", "words", "password", "passphrase", "passcode", "code", "combination", "number"}
    | {"numbers", "digits", "sequence", "pin", "phrase", "magic", "secret", "answer"}
)


def spoken_words(clause: Clause, objects: Objects) -> Noun:
    """If the clause gives a word or code: a verb, then what is said."""
    verb, words = clause.verb, clause.words
    if verb is None:
        return ("say", *words) if words[0].isdecimal() else ()
    if verb == "say" or (verb == "enter" and _enters_code(clause, objects)):
        return words
    code = _setting(clause, objects) if verb in ("put", "turn") else ()
    if not code and objects.engine >= 2:
        code = _tried(clause, objects)
    return ("say", *code) if code else ()


def attempt(words: Noun, objects: Objects) -> Attempt:
    """Any word that no rule listens for is one and the same action."""
    said = [word for word in words[1:] if word != "and"]
    if not said:
        question = objects.say("what", verb="say")
        raise objects.talk.ask("incomplete", question, lambda word: Clause(("say", *word), "say"))
    start = 1 if said[0] in PREPOSITIONS else 0
    ends = PREPOSITIONS | _REASONS if objects.engine >= 2 else PREPOSITIONS
    end = next((n for n in range(start + 1, len(said)) if said[n] in ends), len(said))
    bare = [word for word in said[start:end] if word not in _NOISE] or said
    readings = [list(words[1:]), said[:end], bare, [DIGITS.get(word, word) for word in bare]]
    if objects.engine >= 2:  # say to the oak door the magic word xyzzy
        names = {word for thing in objects.things for word in thing.words} if start else set()
        left_out = names | _KINDS_OF_CODE | {"is", "following", "loud"}
        readings.append([DIGITS.get(word, word) for word in bare if word not in left_out])
    known = objects.world.rulebook.words
    word = next((word for word in map("".join, readings) if word in known), "")
    is_addressed = any(thing.call[-1] in said[end:] for thing in objects.things)
    if (
        said[end:] not in ([], ["out", "loud"])
        and word != "".join(readings[0])
        and not is_addressed
    ):
        objects.ignored.append(" ".join(said[end:]))
    return Attempt(Action("say", word))


def _enters_code(clause: Clause, objects: Objects) -> bool:
    """`enter 471` and `enter xyzzy on the dial`, but not `enter the door`."""
    if not clause.nouns or not clause.nouns.named:
        return bool(clause.stumble)
    noun = clause.nouns.named[0]
    if noun[-1].isdecimal():
        return True
    if objects.matches(noun):
        return False
    if objects.engine >= 2 and clause.words[1:2] == ("the",) and noun[0] not in _KINDS_OF_CODE:
        return False
    if clause.links:
        return True
    return not (ways_to(noun, objects) or is_scenery(noun, objects.view) or noun[-1] in WAYS)


def _setting(clause: Clause, objects: Objects) -> Noun:
    """The 836 of `set the lock to 836`, unless it is a position that the thing shows."""
    if len(clause.links) != 1 or clause.links[0][0] != "to" or not clause.nouns:
        return ()
    words = tuple(word for noun in clause.links[0][1].named for word in noun)
    things = [thing for noun in clause.nouns.named for thing in objects.matches(noun)]
    if any(thing.state or thing.adjectives for thing in things):
        return ()
    if objects.engine >= 2 and any(shown(thing, objects.view) for thing in things):
        return ()
    return words if _is_number(words) else ()


def _tried(clause: Clause, objects: Objects) -> Noun:
    """The 471 of `try 471` and of `open the safe with the code 471`."""
    if clause.verb in ("use", "push", "give", "put") and clause.nouns:
        nouns = clause.nouns.named
    elif clause.verb in ("open", "unlock") and clause.links:
        nouns = clause.links[-1][1].named
    else:
        return ()
    words = tuple(word for noun in nouns for word in noun)
    announced = len(words) > 1 and words[0] in _KINDS_OF_CODE
    is_code = bool(words) and (announced or _is_number(words))
    return words if is_code and not objects.matches(nouns[0]) else ()


def _is_number(words: Noun) -> bool:
    return all(word.isdecimal() or word in DIGITS for word in words)
