"""Tells a request from a gesture, a report or a remark."""

from enum import Enum, auto
from typing import NamedTuple

from dungeon.commands.english.constructions import by_body
from dungeon.commands.english.leads import has_speaker, plain_form, present_form
from dungeon.commands.english.lexicon import (
    DETERMINERS,
    FINITE,
    NEGATIONS,
    OBJECT_OPENERS,
    OTHER_SUBJECTS,
    SPEAKERS,
    THING_WORDS,
)
from dungeon.commands.english.patterns import Patterns
from dungeon.commands.english.plain import plain
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import Words, word_set


class Role(Enum):
    """`settling.py` decides from these what is played."""

    REQUEST = auto()
    LATER = auto()  # a request that waits for the next one: `before leaving, ...`
    GESTURE = auto()  # a request only if none follows: `kneel down and ...`
    APPROACH = auto()  # a request unless the next carries it on: `reach for it and pull`
    QUESTION = auto()  # beside a request, it is mostly mere wondering
    OUTCOME = auto()  # `see if ...`, which after a request is its reason
    WISH = auto()  # `I want to ...`, which beside a separate request is its reason
    HINT = auto()  # a request only if the line has no other
    TOOL = auto()  # `with the key, ...`
    REMARK = auto()
    COURTESY = auto()


REQUESTS = (Role.REQUEST, Role.WISH)  # those that ask outright


class Phrase(NamedTuple):
    role: Role
    typed: Words
    words: Words = ()  # the plain request
    times: int = 1
    asked: bool = False


_COURTESIES = Patterns("press|hit enter|return")
_REMARKS = Patterns(
    "leave X alone|be|later|for_now|open|shut|closed|on|off|lit|as_it_is|where_it_is",
    "keep X lit|on|off|open|shut|closed|burning|handy|in_mind|in_hand",
    "give up on X",
    "make sure X",
    "no X",
    "X in hand",
)
_OUTCOMES = Patterns(
    "see|watch|observe",
    "find|locate|seek X",
    "explore the X",
    "experiment|investigate|explore a_little|a_bit|some|more|further|there?",
)
_GESTURES = Patterns(
    "bend|stoop|crouch|kneel|squat|stop|pause ...",
    "go|try|come|hurry|stand|sit quietly|silently?",
    "stand|sit|get up|down|back|close|closer",
    "stand|sit by|near|beside|before|next_to|in_front_of X",
    "stand|stay|remain|hold|sit|keep|be very? still|put|tight|quiet|silent ...",
    "risk|brave X",
    "give up ...",
    "stand|stay|remain|sit here|there|where_i_am",
    "reach|lean out|over|up|down|in|inside|forward|close|closer?",
    "go|walk|step|move|come over|closer|forward",
    "step back",
    "get going|moving",
    "turn around|round|back",
    "take a moment|second|breath|deep_breath",
    "hold my breath",
    "get me? out of here",
)
_APPROACHES = Patterns("reach|lean X", "X to my lips|mouth")
# After `I`, these report and do not ask.
STATIVE = word_set(
    """see hear notice think guess know believe hope suspect suppose reckon bet assume expect
    remember recall doubt found left got have need want like love carrying holding"""
)
_WISHES = word_set("need want like love")
_WISHING = _WISHES | word_set("wanna can could hope forgot")


def classified(lead: Words, rest: Words, verbs: Verbs) -> Phrase:
    """One phrase without its reason: what leads up to its verb, and the rest."""
    typed = (*lead, *rest)
    remark = Phrase(Role.REMARK, typed)
    if not rest:
        return remark
    words = plain_form(rest, verbs) or rest
    request = Phrase(Role.REQUEST, typed, *plain(words, verbs))
    if words[0] in verbs.own:
        return request
    if _COURTESIES.fit(words):
        return Phrase(Role.COURTESY, typed)
    if _REMARKS.fit(words) or (has_speaker(lead) and {"later", "eventually"} & {*words}):
        return remark
    if has_speaker(lead) and rest[0] in STATIVE and not _is_deliberate(lead, rest[0]):
        return _reported(request, words, verbs)
    if not has_speaker(lead) and is_gerund_subject(rest):
        return remark
    if not _is_idiom(words, request.words, verbs):
        if words[0] in NEGATIONS or _is_statement(words, verbs):
            return remark
        if words[0] not in verbs.openers:
            is_told = has_speaker(lead) or not OBJECT_OPENERS.isdisjoint(words[1:2])
            if is_told and (present := present_form(words, verbs)):
                return Phrase(Role.HINT, typed, *plain(present, verbs))  # I took the lamp
            if lead and lead[-1] in ("im", "am", "are", "ive"):
                return remark
            if lead[-1:] == ("i",):
                return request._replace(role=Role.HINT)
    return request._replace(role=_role(lead, rest[0], words, verbs))


def is_gerund_subject(words: Words) -> bool:
    """`guessing would be hopeless`"""
    return words[0].endswith("ing") and len(words[0]) > 5 and not FINITE.isdisjoint(words)


def _is_deliberate(lead: Words, verb: str) -> bool:
    """`I'll have the lamp` and `let me see the note` ask, where `I have` and `I see` do not."""
    return verb in ("have", "see", "hear") and bool({"ill", "will", "let", "lets", "to"} & {*lead})


def _reported(request: Phrase, words: Words, verbs: Verbs) -> Phrase:
    verb = request.words[0]
    if words[0] in (*_WISHES, "have") and verb in verbs and verb not in ("take", "go"):
        return request  # I'd like a closer look
    if words[0] in _WISHES and verb == words[0]:
        return request._replace(role=Role.HINT, words=("take", *request.words[1:]))
    return Phrase(Role.REMARK, request.typed)


def _is_idiom(typed: Words, made_plain: Words, verbs: Verbs) -> bool:
    """It became a request with another verb, as `one more turn of the crank` does."""
    has_verb = made_plain[0] in verbs.openers or made_plain[0] == "again"
    has_subject = typed[0] in DETERMINERS - {"a", "another"} or not FINITE.isdisjoint(typed)
    return has_verb and made_plain[0] != typed[0] and not has_subject


def _is_statement(words: Words, verbs: Verbs) -> bool:
    """It has a subject, and the subject is not the player."""
    first, second = words[0], "".join(words[1:2])
    if first in verbs.openers and (first not in THING_WORDS or second in OBJECT_OPENERS):
        return second in FINITE and second not in ("can", "will")
    if first in OTHER_SUBJECTS and first not in DETERMINERS:
        return bool(second)
    for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False):
        if before and (word in SPEAKERS or (word in ("that", "which") and after)):
            return False  # the key I have; the cup that is on the shelf
        if word in FINITE and before not in ("the", "a"):
            return True
        is_inflected = word.endswith(("s", "ed")) and before and before not in DETERMINERS
        has_object = after in OBJECT_OPENERS or after == "something" or after.isdecimal()
        if first in DETERMINERS and is_inflected and has_object:
            return True  # the lever opens the door
    return False


def _role(lead: Words, verb_as_typed: str, words: Words, verbs: Verbs) -> Role:
    if not lead and verb_as_typed.endswith("ing") and verb_as_typed != words[0]:
        return Role.HINT  # keeping the lamp lit
    if lead in (("might",), ("may",), ("could",), ("should",), ("would",)):
        return Role.HINT  # might come in handy
    if _OUTCOMES.fit(words):
        return Role.OUTCOME
    if _GESTURES.fit(words):
        return Role.GESTURE
    if _APPROACHES.fit(words) or by_body(words, verbs):
        return Role.APPROACH
    if words[0] == "keep" and words[1:2] != ("going",):
        return Role.HINT
    return Role.WISH if has_speaker(lead) and not _WISHING.isdisjoint(lead) else Role.REQUEST
