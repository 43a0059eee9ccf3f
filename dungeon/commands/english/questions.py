"""What a question asks the game to do. Its key words decide, whatever their order."""

from itertools import pairwise

from dungeon.commands.english.leads import present_form
from dungeon.commands.english.lexicon import (
    BELONGINGS,
    DETERMINERS,
    FINITE,
    QUESTION_WORDS,
    SPEAKERS,
    WAYS,
    is_adverb,
)
from dungeon.commands.english.patterns import Table
from dungeon.commands.english.plain import plain
from dungeon.commands.english.reasons import split_reason
from dungeon.commands.english.roles import Phrase, Role
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import FILLERS, PREPOSITIONS, PRONOUNS, Words, word_set

# What may bring on a question: `find out what`, `tell me whether`, `have a look at how`.
_ASKING = word_set(
    """see check look read find tell show remind know wonder wondering list describe review test
    verify confirm determine discover learn figure work make note observe watch recall recheck
    examine inspect investigate explain ask enumerate tally count refresh memory curious sure feel
    hear listen peek run walk through double the all me my us out up at into of about to a take have
    again just exactly"""
)
_INVERTED = word_set("is are was were does did has will isnt arent any anything")
_INVERTED_BEFORE_A_SUBJECT = word_set("am do have can could would might")

_HELP = word_set(
    """commands command verbs controls instructions help hint hints type typing supposed options
    game play played syntax"""
)
_CARRYING = word_set(
    "carry carrying lugging bring brought holding hold have got collected picked handed gathered"
)
_HEARING = word_set("hear sound sounds noise noises audible")
_SMELLING = word_set("smell smells scent odour odor")
_WRITING = word_set(
    """say says said read reads written writing inscribed engraved carved printed scrawled logged
    recorded etched wrote"""
)
_PLACE = word_set(
    """room place here around nearby exits exit ways way directions direction surroundings area
    location see visible go dark darkness"""
)
_LEVELS = {"down": "down", "downstairs": "down", "upstairs": "up"}
_HAPPENING = word_set("happen happens happened changes changed helps works worked")
_WITHIN = word_set("in inside within under underneath beneath behind below")
_VAGUE = word_set(
    """what whats whatever anything something there that else much many kind sort type special
    interesting useful unusual odd hidden lies lying look looks like doing deal exactly right
    currently really still yet be been being do not any ever possibly thing things so far have
    i im we you me if or got get make"""
)
_EMPTY = DETERMINERS | FINITE | QUESTION_WORDS | PREPOSITIONS | FILLERS | PRONOUNS | _VAGUE

_REASONS = ("so", "so that", "because", "before", "in case", "since", "now that", "now i")

_TRIALS = Table(
    {
        "X will|can|would|might? unlock|unlocks Y": "unlock Y with X",
        "X will|can|would|might? open|opens the|this|that|my Y": "use X on Y",
        "X will|can|would|might? fit|fits in|into|inside|on|onto Y": "use X on Y",
        "X will|can|would|might? fit|fits the|this|that|my Y": "use X on Y",
        "X will|can|would|might? go|goes|work|works in|into|on|with Y": "use X on Y",
        "X will|can|would|might? come|comes off|out|loose|free": "take X",
    }
)
_TRIED = word_set("open turn move push pull take light ring close unlock")
_AFTER_A_TRIAL = word_set("at all yet now any further more off out in up down aside to one side")


def read(lead: Words, words: Words, verbs: Verbs) -> list[Phrase]:
    """The request and any reason for it, or nothing if this is no question."""
    if words[0] in verbs.own or not (found := _question(words, verbs)):
        return []
    (asking, question), reason = found, []
    parts = split_reason(question[1:], verbs)
    if parts.link == "by":
        return []  # see what it does by turning it
    if parts.main[1:] and parts.link in _REASONS:
        question, reason = (question[0], *parts.main), [Phrase(Role.REMARK, parts.tail)]
    typed = (*lead, *asking, *question)
    if (request := _meaning(asking, question, verbs)) is None:
        return [Phrase(Role.HINT, typed, ("look",)), *reason]
    role = _role(asking, question, request)
    if request[0] in ("examine", "read", "search", "smell", "touch"):
        return [Phrase(role, typed, request, asked=True), *reason]
    return [Phrase(role, typed, *plain(request, verbs)), *reason]


def _role(asking: Words, question: Words, request: Words) -> Role:
    if not asking or "wonder" in asking:
        return Role.QUESTION
    if "see" not in asking and "watch" not in asking:
        return Role.REQUEST
    if question[0] in ("if", "whether") or "there" in question or "lies" in question:
        return Role.OUTCOME
    needs_a_turn = request[0] in ("inventory", "read", "look") or question[-1] == "looks"
    return Role.REQUEST if needs_a_turn else Role.OUTCOME


def _question(words: Words, verbs: Verbs) -> tuple[Words, Words] | None:
    """What brings the question on, if anything, and the question."""
    first, second = words[0], words[1] if len(words) > 1 else ""
    if first in QUESTION_WORDS and second:
        return (), words
    has_subject = second in SPEAKERS or second in ("the", "this", "these", "they", "any", "my")
    is_order = first in ("do", "have") and second in ("the", "this", "my")
    if (first in _INVERTED and second) or (
        first in _INVERTED_BEFORE_A_SUBJECT and has_subject and not is_order
    ):
        return (), words
    if first == "take" and second in QUESTION_WORDS:
        return None
    for n, word in enumerate(words[:6]):
        has_clause = not FINITE.isdisjoint(words[n + 2 :]) or not SPEAKERS.isdisjoint(
            words[n + 1 : n + 2]
        )
        is_that = word in ("that", "everything", "things", "items") and has_clause
        if n and words[n + 1 :] and (word in QUESTION_WORDS or word == "if" or is_that):
            return words[:n], words[n:]
        if word not in _ASKING and (n or verbs.get(word) not in ("look", "examine", "read")):
            break
    return None


def _meaning(asking: Words, words: Words, verbs: Verbs) -> Words | None:
    """The plain request, or None for `see what happens`."""
    said, subject = set(words), _subject(words)
    of_oneself = not said.isdisjoint(("i", "im", "ive", "we", "me", "my"))
    if tried := _asked_trial(words, verbs):
        return tried
    if said & _HELP and "of" not in words[words.index(min(said & _HELP)) :][:2]:
        return ("help",)
    if of_oneself and (words[-1] == "do" or words[-2] == "do") and "i" in words[:3]:
        return ("help",)
    if _is_about_belongings(words, of_oneself):
        return ("inventory",)
    if said & _HEARING or asking[:1] in (("listen",), ("hear",)):
        return ("listen",)
    if said & _SMELLING:
        return ("smell", *(word for word in subject if word not in _SMELLING))
    if said & _WRITING or asking[:1] == ("read",):
        return ("read", *([word for word in subject if word not in _WRITING] or ["it"]))
    if "see" in asking and (way := {_LEVELS[word] for word in words[-2:] if word in _LEVELS}):
        return ("go", *way)
    if (way := said & WAYS) and ({*subject} <= way | _PLACE or "lies" in said):
        return ("go" if "see" in asking else "look", *way)
    if said & {"exits", "ways", "directions"} or (words[0] == "where" and "go" in said):
        return ("look",)
    if said & _HAPPENING and (words[1] in _HAPPENING or {*subject} <= _HAPPENING | _PLACE | {"it"}):
        return None
    if set(subject) <= _PLACE and (words[-1] not in _WITHIN or words[0] == "where"):
        is_inside = words[-2:] in (("in", "there"), ("inside", "there"))
        return ("search", "it") if is_inside else ("look",)
    seeks = not said.isdisjoint(("what", "whats", "anything", "something"))
    is_within = not _WITHIN.isdisjoint(words[:-1]) or words[-1] == "inside"
    if seeks and (is_within or said & {"bottom", "contain", "contains", "hidden"}):
        return ("search", *(subject or ("it",)))
    return ("touch" if asking[:1] == ("feel",) else "examine", *subject)


def _subject(words: Words) -> Words:
    """The words that might name the thing asked about."""
    for word in () if ("says", "on") in pairwise(words) else words[:4]:
        if word in ("it", "they") or (word in ("this", "that") and word == words[-1]):
            return ("it" if word != "they" else "them",)
        if word in DETERMINERS:
            break
    named = tuple(word for word in words if word not in _EMPTY and not is_adverb(word))
    return named or (("it",) if "it" in words else ())


def _is_about_belongings(words: Words, of_oneself: bool) -> bool:
    if words[:1] == ("who",) and of_oneself:
        return True
    if not of_oneself or not {"kind", "sort", "type", "this", "that"}.isdisjoint(words[1:4]):
        return False
    if "to" in words and "have" in words[: words.index("to")]:
        return False
    on_me = ("on", "me") in pairwise(words)
    is_own = "i" in words or "im" in words or "ive" in words or "we" in words
    return on_me or not BELONGINGS.isdisjoint(words) or (is_own and not _CARRYING.isdisjoint(words))


def _asked_trial(words: Words, verbs: Verbs) -> Words | None:
    """`does the key fit the door` and `see if the plate turns` are answered by trying."""
    if words[0] not in ("if", "whether", "does", "do", "will", "would", "can", "could", "might"):
        return None
    rest = words[1:]
    if not rest or rest[0] in SPEAKERS or rest[0] in ("there", "anything", "something"):
        return None
    return trial(rest, verbs)


def trial(words: Words, verbs: Verbs) -> Words | None:
    """What would show whether a statement is true."""
    if tried := _TRIALS.rewrite(words):
        return tried
    while len(words) > 2 and words[-1] in _AFTER_A_TRIAL:
        words = words[:-1]
    thing = tuple(word for word in words[:-1] if word not in ("will", "can", "would", "be"))
    verb = present_form(words[-1:], verbs)
    if not thing or not verb or not FINITE.isdisjoint(thing):
        return None
    return (*verb, *thing) if verbs.get(verb[0]) in _TRIED else None
