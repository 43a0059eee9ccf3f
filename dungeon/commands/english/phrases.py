"""Decides what one stretch of words is: a request, a question, or a remark that asks nothing."""

from enum import Enum, auto
from typing import NamedTuple

from dungeon.commands.english import questions
from dungeon.commands.english.constructions import by_body
from dungeon.commands.english.leads import has_speaker, lead_length, plain_form, present_form
from dungeon.commands.english.lexicon import (
    DETERMINERS,
    FINITE,
    NEGATIONS,
    OBJECT_OPENERS,
    OTHER_SUBJECTS,
    SPEAKERS,
    THING_WORDS,
)
from dungeon.commands.english.patterns import Table
from dungeon.commands.english.plain import plain
from dungeon.commands.english.reasons import Parts, split_reason
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import PREPOSITIONS, Words, word_set
from dungeon.compass import SPELLINGS


class Role(Enum):
    REQUEST = auto()
    LATER = auto()  # a request that waits for the next one: `before leaving, ...`
    GESTURE = auto()  # a request only if none follows: `kneel down and ...`
    APPROACH = auto()  # a request unless the next one carries it on: `reach for it and pull`
    QUESTION = auto()  # a request only if none follows, and after a request it may be mere wondering
    OUTCOME = auto()  # `see if ...`, which after a request is its reason
    HINT = auto()  # a request only if the line has no other
    TOOL = auto()  # `with the key, ...`
    REMARK = auto()
    COURTESY = auto()


class Phrase(NamedTuple):
    role: Role
    typed: Words
    words: Words = ()  # the plain request
    times: int = 1
    asked: bool = False


_POSTURES = word_set("bend stoop crouch kneel squat stop pause")
_GESTURES = Table(
    {
        "go|try|come|hurry": "",
        "stand|sit|get up|down|back|close|closer": "",
        "step back": "",
        "reach|lean out|over|up|down|in|inside|forward|close|closer?": "",
        "hold my breath": "",
        "go|walk|step|move|come over|closer|forward": "",
        "stand|sit by|near|beside|before|next_to|in_front_of X": "",
        "turn around|round|back": "",
        "stand|stay|remain|hold|sit|keep|be very? still|put|tight|quiet|silent|here|there|where_i_am": "",
        "take a moment|second|breath|deep_breath": "",
        "get out of here": "",
    }
)
_REMARKS = Table(
    {
        "leave X alone|be|for_now|open|shut|closed|on|off|lit|as_it_is|where_it_is": "",
        "keep X lit|on|off|open|shut|closed|burning|handy|in_mind|in_hand": "",
        "give up on X": "",
        "make sure X": "",
        "see what happens ...": "",
        "X in hand": "",
        "press|hit enter|return": "",
    }
)
# After `I`, these report and do not ask.
_STATIVE = word_set(
    """see hear notice think guess know believe hope suspect suppose reckon bet assume expect
    remember recall doubt found left got have need want like love carrying holding"""
)
_WISHES = word_set("need want like love")
_INSTRUMENTS = Table({"use|using|employ X to W Y": "W Y using X"})
_TARGETS = Table(
    {
        "X is|reads|shows|says|points|faces|turns|reaches|becomes set|pointing|facing|showing?"
        " to|at|on|in? the? W position?": "to W"
    }
)
_IMPLIED = Table(
    {
        "the|my magic|secret? password|passphrase|code|answer|word|combination is X": "say X",
        "my guess|choice|pick|bet|money is on? X": "use X",
        "X needs|wants W": "try W X",
        "X is the one to W": "W X",
        "X ought_to|should|must|might|may|could unlock Y": "unlock Y with X",
        "north|south|east|west|up|down it is": "",
    }
)
_PLANNING = word_set("plan move step idea time best sense worth action thing wise goal option bet")
_INDEFINITE = word_set("again anything something else further more here back")
_RUNS_ON = word_set("read open close unlock use turn pull push take drop go look x examine get")


def read(words: Words, verbs: Verbs) -> tuple[Phrase, ...]:
    """Its phrases, in the order in which they are to be played."""
    if words in (("i",), ("yes",)):
        return (Phrase(Role.REQUEST, words, words),)
    if words[0] in ("with", "using") and (fronted := _fronted_tool(words, verbs)):
        return fronted
    if fronted := _fronted_reason(words, verbs):
        return fronted
    length = lead_length(words, verbs)
    lead, rest = words[:length], words[length:]
    if not rest:
        repeats = "again" in words or "more" in words
        return (Phrase(Role.REQUEST, words, ("again",)) if repeats else Phrase(Role.COURTESY, words),)
    if lead and (fronted := _fronted_reason(rest, verbs)):
        return fronted
    if _is_speech(rest, lead, verbs):
        return (Phrase(Role.REQUEST, words, plain_form(rest, verbs) or rest),)
    if rest[0] not in verbs.own and (asked := questions.question(rest, verbs)):
        return _question(words, *asked, verbs)
    if several := _run_on(rest, verbs):
        return tuple(phrase for part in several for phrase in read(part, verbs))
    if with_tool := _INSTRUMENTS.rewrite(rest):
        rest = with_tool if _is_instrumental(rest, with_tool, verbs) else rest
    parts = split_reason(plain_form(rest, verbs) or rest, verbs)
    main = _main(words[: len(words) - len(parts.tail)], lead, rest[0], parts.main, verbs)
    if main.role is Role.REMARK:
        return _within_remark(words, rest, parts, verbs)
    return _with_reason(main, parts, verbs)


def _is_speech(rest: Words, lead: Words, verbs: Verbs) -> bool:
    """What is said is never reworded."""
    first = (plain_form(rest, verbs) or rest)[0]
    return verbs.get(first) == "say" and first != "dial" and not (lead and first in _STATIVE)


def _is_instrumental(typed: Words, rewritten: Words, verbs: Verbs) -> bool:
    """`use the key to unlock the door`, but not `use the key on the door to get out`."""
    tool = typed[1 : typed.index("to")]
    is_reason = rewritten[0] in ("see", "get", "make", "find", "try", "check") and not (
        rewritten[1] in OBJECT_OPENERS
    )
    return rewritten[0] in verbs.openers and PREPOSITIONS.isdisjoint(tool) and not is_reason


def _main(typed: Words, lead: Words, first: str, words: Words, verbs: Verbs) -> Phrase:
    """`first` is the verb as it was typed, and `words` open with its plain form."""
    remark = Phrase(Role.REMARK, typed)
    if not words or _REMARKS.rewrite(words) is not None:
        return remark
    request = Phrase(Role.REQUEST, typed, *plain(words, verbs))
    if words[0] in verbs.own:
        return request
    if has_speaker(lead) and first in _STATIVE and not _is_deliberate(lead, first):
        if words[0] in _WISHES or words[0] == "have":
            return _wish(request, words, verbs)
        return remark
    if request.words[0] != words[0] and words[0] not in DETERMINERS - {"a", "another"}:
        is_known = request.words[0] in verbs.openers or request.words[0] == "again"
        if is_known and FINITE.isdisjoint(words):
            return request._replace(role=_role(words, lead, first, verbs))
    if words[0] in NEGATIONS or is_statement(words, verbs):
        return remark
    if words[0] in verbs.openers:
        return request._replace(role=_role(words, lead, first, verbs))
    if has_speaker(lead) and (present := present_form(words, verbs)):
        return Phrase(Role.HINT, typed, *plain(present, verbs))  # I took the lamp
    if {"im", "am", "are", "ive"}.intersection(lead[-1:]):
        return remark
    return request._replace(role=_role(words, lead, first, verbs))


def _is_deliberate(lead: Words, verb: str) -> bool:
    """`I'll have the lamp` and `let me see the note` ask, where `I have` and `I see` do not."""
    return verb in ("have", "see", "hear") and bool({"ill", "will", "let", "lets", "to"} & {*lead})


def _wish(request: Phrase, words: Words, verbs: Verbs) -> Phrase:
    if request.words[0] in verbs and request.words[0] not in ("take", words[0]):
        return request  # I'd like a closer look
    if words[0] == "have":
        return Phrase(Role.REMARK, request.typed)
    return Phrase(Role.HINT, request.typed, *plain(("take", *words[1:]), verbs))


def _role(words: Words, lead: Words, first: str, verbs: Verbs) -> Role:
    if first.endswith("ing") and first != words[0] and not lead:
        return Role.HINT  # keeping the lamp lit
    if words in (("see",), ("watch",), ("observe",), ("find", "out")):
        return Role.OUTCOME
    if words[0] in _POSTURES or _GESTURES.rewrite(words) is not None:
        return Role.GESTURE
    return Role.APPROACH if words[0] in ("reach", "lean") or by_body(words, verbs) or words[-2:] in (("my", "lips"), ("my", "mouth")) else Role.REQUEST


def is_statement(words: Words, verbs: Verbs) -> bool:
    """It has a subject, and the subject is not the player."""
    first = words[0]
    if first in verbs.openers and first not in THING_WORDS:
        return len(words) > 1 and words[1] in ("is", "are", "was", "seems")
    if first in verbs.openers and len(words) > 1 and words[1] in OBJECT_OPENERS:
        return False
    if first in OTHER_SUBJECTS and first not in DETERMINERS:
        return len(words) > 1
    for n, word in enumerate(words):
        if word in ("that", "which") and n and words[n + 1 : n + 2] != ():
            return False  # the cup that is on the shelf
        if word in SPEAKERS and n:
            return False  # the key I have
        if word in FINITE and words[n - 1 : n] not in (("the",), ("a",)):
            return True
        is_verb = word.endswith(("s", "ed")) and n > 1 and words[n - 1] not in DETERMINERS
        if is_verb and first in DETERMINERS and n + 1 < len(words):
            following = words[n + 1]
            if following in OBJECT_OPENERS | {"something"} or following.isdecimal():
                return True
    return False


def _with_reason(main: Phrase, parts: Parts, verbs: Verbs) -> tuple[Phrase, ...]:
    if not parts.link:
        return (main,)
    if parts.link in ("until", "till", "so", "so that") and (to := _TARGETS.rewrite(parts.reason)):
        if main.words and verbs.get(main.words[0]) not in (None, "wait", "go", "take", "look"):
            return (main._replace(words=(*main.words, *to)),)
    other = _deed(parts.reason, verbs) if parts.link in ("before", "after", "by") else ()
    if parts.link == "before" and parts.reason[0] in SPEAKERS and other and other[0].words[0] != "go":
        other = ()  # before I touch it
    if not other:
        return main, Phrase(Role.REMARK, parts.tail)
    if parts.link == "by":  # drain the tank by turning the valve
        return Phrase(Role.REMARK, main.typed), *other
    if parts.link == "before":
        return main, *other
    if "it" in other[0].words:  # open the door after unlocking it
        return Phrase(Role.COURTESY, main.typed), *other, main
    return *other, main


def _deed(words: Words, verbs: Verbs) -> tuple[Phrase, ...]:
    """The request in `before pulling it` or `once I have read the note`, if it is definite."""
    while len(words) > 1 and words[0] in ("i", "ive", "we", "weve", "you", "have"):
        words = words[1:]
    form = plain_form(words, verbs) or present_form(words, verbs)
    if not form or form[0] in ("find", "see", "get") or len(form) < 2:
        return ()
    phrases = read(form, verbs)
    request = phrases[0].words
    if phrases[0].role is not Role.REQUEST:
        return ()
    if verbs.get(request[0]) in ("go", "leave", "climb", "move"):
        return () if SPELLINGS.keys().isdisjoint(request) else phrases
    return phrases if {*request[1:]} - PREPOSITIONS - _INDEFINITE else ()


def _fronted_reason(words: Words, verbs: Verbs) -> tuple[Phrase, ...]:
    parts = split_reason(words[:4], verbs) if words[0] not in verbs.openers else None
    if not parts or parts.main or not parts.link or parts.link in ("but", "or"):
        return ()
    reason = words[len(parts.link.split()) :]
    if parts.link == "so" and not _is_purpose(reason):
        return ()
    if parts.link in ("after", "having", "once", "before") and (deed := _deed(reason, verbs)):
        later = parts.link == "before"
        return (deed[0]._replace(role=Role.LATER), *deed[1:]) if later else deed
    if parts.link in ("to", "just in case") and lead_length(words, verbs) >= len(words) - len(reason):
        return ()  # to start with
    return _embedded(words, verbs) or (Phrase(Role.REMARK, words),)


def _is_purpose(words: Words) -> bool:
    """After `so`: `I can see`, but not `I'll go north`."""
    return words[0] in ("i", "we") and not {"can", "could", "dont", "know"}.isdisjoint(words[1:2])


def _fronted_tool(words: Words, verbs: Verbs) -> tuple[Phrase, ...]:
    """`with the key, unlock the door`, where `with the lamp lit` is only a remark."""
    start = len(words)
    for n in range(2, len(words) - 1):
        is_verb = words[n] in verbs.openers and words[n + 1] in OBJECT_OPENERS
        if words[n] in SPEAKERS or is_verb:
            start = n
            break
    tool = words[:start]
    is_state = tool[-1].endswith("ed") or tool[-1] in word_set("lit open shut on off hand done mind")
    phrase = Phrase(Role.REMARK if is_state else Role.TOOL, tool, ("with", *tool[1:]))
    return (phrase, *read(words[start:], verbs)) if words[start:] else (phrase,)


def _within_remark(typed: Words, words: Words, parts: Parts, verbs: Verbs) -> tuple[Phrase, ...]:
    """A statement may hold a request, or imply one."""
    if parts.link in ("so", "but") and not _is_purpose(parts.reason):
        return Phrase(Role.REMARK, typed[: -len(parts.tail)]), *read(parts.reason, verbs)
    if parts.link == "by" and (means := _deed(parts.reason, verbs)):
        return Phrase(Role.REMARK, typed[: -len(parts.tail)]), *means
    if embedded := _embedded(words, verbs):
        return embedded
    if NEGATIONS.isdisjoint(words):
        implied = _IMPLIED.rewrite(words)
        if implied == ():
            return read(words[:1], verbs)
        if tried := implied or questions.statement_to_try(words, verbs):
            return (read(tried, verbs)[0]._replace(role=Role.HINT, typed=typed),)
    return (Phrase(Role.REMARK, typed),)


def _embedded(words: Words, verbs: Verbs) -> tuple[Phrase, ...]:
    """`since it is dark I'll light the lamp` and `my plan is to go north`."""
    for n in range(1, len(words) - 1):
        word, before = words[n], words[:n]
        resolves = word in ("ill", "lets", "let", "please") or words[n : n + 2] == ("i", "will")
        plans = not _PLANNING.isdisjoint(before) and NEGATIONS.isdisjoint(before)
        if resolves or (plans and (word == "to" or words[n + 1].endswith("ing"))):
            phrases = read(("i", "will", *words[n + (not resolves) :]), verbs)
            if phrases[0].role is Role.REQUEST and phrases[0].words[0] in verbs.openers:
                return Phrase(Role.REMARK if resolves else Role.COURTESY, before), *phrases
    return ()


def _question(typed: Words, asking: Words, words: Words, verbs: Verbs) -> tuple[Phrase, ...]:
    parts = split_reason(words[1:], verbs)
    tail: tuple[Phrase, ...] = ()
    if parts.link in ("so", "so that", "because", "before", "in case", "since"):
        words, typed = (words[0], *parts.main), typed[: -len(parts.tail)]
        tail = (Phrase(Role.REMARK, parts.tail),)
    request = questions.meaning(asking, words, verbs)
    if request is None:
        return Phrase(Role.HINT, typed, ("look",)), *tail
    role = Role.REQUEST if asking and "wonder" not in asking else Role.QUESTION
    is_answer = request[0] in ("inventory", "read", "search") or words[-1] == "looks"
    is_answer |= request == ("look",) and not {"there", "lies"}.intersection(words)
    if "see" in asking and not (is_answer and words[0] not in ("if", "whether")):
        role = Role.OUTCOME
    asked = request[0] in ("examine", "read", "search", "smell", "touch")
    return Phrase(role, typed, request if asked else plain(request, verbs)[0], asked=asked), *tail


def _run_on(words: Words, verbs: Verbs) -> list[Words]:
    """Requests with nothing between them: `n n e` and `go north take lamp`."""
    way = 1 if verbs.get(words[0]) == "go" else 0
    following = words[way + 1 :]
    if not following or words[way] not in SPELLINGS:
        return []
    more_ways = all(word in SPELLINGS for word in following)
    if more_ways and way and {"up", "down"} & {words[way], following[0]}:
        return []  # go down south
    return [words[: way + 1], following] if more_ways or following[0] in _RUNS_ON else []
