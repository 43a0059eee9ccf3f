"""Takes one chunk apart into phrases: its request, its reason, and any request within that."""

from dungeon.commands.english import questions
from dungeon.commands.english.leads import has_speaker, lead_length, plain_form, present_form
from dungeon.commands.english.lexicon import NEGATIONS, OBJECT_OPENERS, SPEAKERS
from dungeon.commands.english.patterns import Table
from dungeon.commands.english.reasons import Parts, split_reason
from dungeon.commands.english.roles import (
    REQUESTS,
    STATIVE,
    Phrase,
    Role,
    classified,
    is_gerund_subject,
)
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import FILLERS, PREPOSITIONS, Words, word_set
from dungeon.compass import SPELLINGS

_MOST_WORDS = 100  # more, with no punctuation, are taken as they stand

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
        "X would|will|should|must then? read|be|show N": "say N",
        "my guess|choice|pick|bet|money is on? X": "use X",
        "my|the next? command|move|action is|would_be|will_be X": "X",
        "X needs|wants W": "try W X",
        "X is the one to W": "W X",
        "X ought_to|should|must|might|may|could unlock Y": "unlock Y with X",
        "W it is": "W",
    }
)
_PLANNING = word_set(
    """plan move step idea time best sense worth action thing wise goal option bet safest safer
    prudent logical"""
)
_PURPOSES = (("so", "that"), ("just", "to"), ("only", "to"))
_INDEFINITE = word_set("any anything something else")
_HIDDEN = word_set("anything something hidden secret")
_STATES = word_set("lit open shut on off hand done mind")
_RUNS_ON = word_set("read open close unlock use turn pull push take drop go look x examine get")


def read(words: Words, verbs: Verbs) -> list[Phrase]:
    """Its phrases, in the order in which they are to be played."""
    if words in (("i",), ("yes",)) or len(words) > _MOST_WORDS:
        return [Phrase(Role.REQUEST, words, words)]
    if words[0] in ("with", "using"):
        return _fronted_tool(words, verbs)
    length = lead_length(words, verbs)
    lead, rest = words[:length], words[length:]
    if not rest:
        if "again" in words or "more" in words:
            return [Phrase(Role.REQUEST, words, ("again",))]
        return [Phrase(Role.COURTESY, words)]
    if fronted := _fronted_reason(words if _is_purpose(words) else rest, verbs):
        return fronted
    if _is_speech(lead, rest, verbs):
        return [Phrase(Role.REQUEST, words, plain_form(rest, verbs) or rest)]
    if asked := questions.read(lead, rest, verbs):
        return asked
    if several := _run_on(rest, verbs):
        return [phrase for part in several for phrase in read(part, verbs)]
    parts = split_reason(_with_its_tool(rest, verbs) or rest, verbs)
    main = classified(lead, parts.main, verbs)
    if main.role is Role.REMARK:
        return _within_remark(main, parts, verbs)
    return _with_reason(main, parts, verbs)


def _is_speech(lead: Words, rest: Words, verbs: Verbs) -> bool:
    """What is said is never reworded."""
    first = (plain_form(rest, verbs) or rest)[0]
    is_a_guess = first == "guess" and rest[-1].isdecimal()
    is_a_report = (bool(lead) and first in STATIVE and not is_a_guess) or is_gerund_subject(rest)
    return verbs.get(first) == "say" and first != "dial" and not is_a_report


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


def _with_its_tool(words: Words, verbs: Verbs) -> Words | None:
    """`use the key to unlock the door`, but not `use the key on the door to get out`."""
    plain = _INSTRUMENTS.rewrite(words)
    if not plain or plain[0] not in verbs.openers:
        return None
    is_reason = plain[0] in ("see", "get", "find", "try", "check") and plain[1] != "the"
    tool = words[1 : words.index("to")]
    if is_reason or not PREPOSITIONS.isdisjoint(tool):
        return None
    parts = split_reason(words[len(tool) + 2 :], verbs)
    return (*parts.main, "using", *tool, *parts.tail)


def _fronted_tool(words: Words, verbs: Verbs) -> list[Phrase]:
    """`with the key, unlock the door`, where `with the lamp lit` is only a remark."""
    start = len(words)
    for n in range(2, len(words) - 1):
        if words[n] in SPEAKERS or (words[n] in verbs.openers and words[n + 1] in OBJECT_OPENERS):
            start = n
            break
    tool, rest = words[:start], words[start:]
    is_state = tool[-1].endswith("ed") or tool[-1] in _STATES
    phrase = Phrase(Role.REMARK if is_state else Role.TOOL, tool, ("with", *tool[1:]))
    return [phrase, *read(rest, verbs)] if rest else [phrase]


def _fronted_reason(words: Words, verbs: Verbs) -> list[Phrase]:
    """`to drain the tank`, `after taking the lamp`, `since it is dark I'll light the lamp`."""
    parts = split_reason(words, verbs)
    is_an_aim = words[0] == "to" and len(words) > 3 and words[2].endswith("ing")
    if words[0] in verbs.openers or (parts.main and not is_an_aim) or parts.link == "or":
        return []
    is_timed = parts.link in ("before", "after", "having", "once") and "it" not in words
    is_timed &= not (parts.link == "before" and parts.reason[0] in SPEAKERS)
    if is_timed and (deed := _deed(parts.reason, verbs)):
        return [deed[0]._replace(role=Role.LATER), *deed[1:]] if parts.link == "before" else deed
    return _embedded(words, verbs) or [Phrase(Role.REMARK, words)]


def _is_purpose(words: Words) -> bool:
    """`so I can see` and `just to be sure`, but not `so I'll go north`."""
    is_able = not {"can", "could", "dont", "know"}.isdisjoint(words[2:3])
    return words[:2] in _PURPOSES or (words[:2] in (("so", "i"), ("so", "we")) and is_able)


def _with_reason(main: Phrase, parts: Parts, verbs: Verbs) -> list[Phrase]:
    link, verb = parts.link, verbs.get(main.words[0]) if main.words else None
    if not link:
        return [main]
    if link == "for" and len(main.words) == 1 and verb not in ("listen", "wait"):
        main = main._replace(role=Role.OUTCOME)  # and look for the key
    elif link == "for" and main.words[:1] == ("check",) and _HIDDEN.intersection(parts.reason):
        main = main._replace(words=("search", *main.words[1:]))
    is_setting = link in ("until", "till", "so", "so that")
    if is_setting and verb not in (None, "wait", "go", "take", "look"):
        if position := _TARGETS.rewrite(parts.reason):
            return [main._replace(words=(*main.words, *position))]
    elif link in ("before", "after") and _is_its_like(parts.reason, main.words):
        other = read((main.words[0], *parts.reason), verbs)  # the iron valve after the brass one
        return [main, *other] if link == "before" else [*other, main]
    elif link in ("before", "after", "by") and (deed := _deed(parts.reason, verbs)):
        if link == "by":  # drain the tank by turning the valve
            return [Phrase(Role.REMARK, main.typed), *deed]
        if link == "after":  # the `it` of `open the door after unlocking it` looks back
            return [Phrase(Role.COURTESY, main.typed), *deed, main]
        if not _is_only_planned(main, parts, deed[0], verbs):
            return [main, *deed]
    return [main, Phrase(Role.REMARK, parts.tail)]


def _is_its_like(noun: Words, request: Words) -> bool:
    return (
        noun[0] == "the" and len(noun) == 3 and bool(request) and noun[-1] in ("one", request[-1])
    )


def _is_only_planned(main: Phrase, parts: Parts, deed: Phrase, verbs: Verbs) -> bool:
    """In `I'll read the note before pulling the lever`, the pull depends on what is read."""
    if parts.reason[0] in SPEAKERS:
        return verbs.get(deed.words[0]) != "go"
    looks = verbs.get(main.words[0]) in ("look", "examine", "read") if main.words else False
    return looks and has_speaker(main.typed[:2])


def _deed(words: Words, verbs: Verbs) -> list[Phrase]:
    """The request in `before pulling it` or `once I have read the note`, if it is definite."""
    while len(words) > 1 and words[0] in ("i", "ive", "we", "weve", "you", "have"):
        words = words[1:]
    form = plain_form(words, verbs) or present_form(words, verbs)
    if not form or form[0] in ("find", "see", "get"):
        return []
    phrases = read(form, verbs)
    if phrases[0].role is not Role.REQUEST:
        return []
    verb, *rest = phrases[0].words
    if verbs.get(verb) in ("go", "leave", "climb", "move"):
        return [] if SPELLINGS.keys().isdisjoint(rest) else phrases
    return phrases if _INDEFINITE.isdisjoint(rest) and {*rest} - PREPOSITIONS - FILLERS else []


def _within_remark(main: Phrase, parts: Parts, verbs: Verbs) -> list[Phrase]:
    """A statement may hold a request, or imply one."""
    typed, words = (*main.typed, *parts.tail), (*parts.main, *parts.tail)
    if parts.link == "by" and (means := _deed(parts.reason, verbs)):
        return [main, *means]
    if embedded := _embedded(words, verbs):
        return embedded
    implied = _IMPLIED.rewrite(words) or questions.trial(words, verbs)
    if implied and NEGATIONS.isdisjoint(words) and (request := read(implied, verbs)[0]).words:
        return [request._replace(role=Role.HINT, typed=typed)]
    return [Phrase(Role.REMARK, typed)]


def _embedded(words: Words, verbs: Verbs) -> list[Phrase]:
    """`it is dark so light the lamp` and `my plan is to go north`."""
    for n in range(1, len(words) - 1):
        before, rest = words[:n], words[n:]
        resolves = rest[0] in ("so", "but", "ill", "lets", "please") or rest[:2] == ("i", "will")
        plans = not _PLANNING.isdisjoint(before) and NEGATIONS.isdisjoint(before)
        if resolves:
            phrases = [Phrase(Role.REMARK, before), *read(rest, verbs)]
        elif plans and (rest[0] == "to" or rest[1].endswith("ing")):
            phrases = [Phrase(Role.COURTESY, before), *read(("ill", *rest[1:]), verbs)]
        else:
            continue
        # The rest has been searched in turn, so there is no later place to try.
        asks = any(p.role in REQUESTS and p.words[0] in verbs.openers for p in phrases)
        return phrases if asks else []
    return []
