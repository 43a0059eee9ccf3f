"""Settles, from their neighbours, which of a line's phrases are played."""

from typing import NamedTuple

from dungeon.commands.english.leads import has_speaker
from dungeon.commands.english.lexicon import QUESTION_WORDS
from dungeon.commands.english.roles import REQUESTS, Phrase, Role
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import PREPOSITIONS
from dungeon.compass import SPELLINGS

_SURE = (Role.REQUEST, Role.LATER, Role.APPROACH, Role.WISH)
_SUPPOSED = (Role.HINT, Role.QUESTION)
_UNSAID = (Role.COURTESY, Role.GESTURE, Role.APPROACH)


class Said(NamedTuple):
    mark: str  # as a chunk's, or nothing within a chunk
    phrase: Phrase


def settled(said: list[Said], verbs: Verbs) -> list[Said]:
    """Each becomes a request, a remark to be named as ignored, or a courtesy to be passed over."""
    said = _without_commentary(said, verbs)
    return [Said(mark, one._replace(role=_role(n, said))) for n, (mark, one) in enumerate(said)]


def _role(n: int, said: list[Said]) -> Role:
    phrase = said[n].phrase
    following = said[n + 1] if n + 1 < len(said) else None
    if phrase.role is Role.LATER or (phrase.role is Role.TOOL and _takes_a_tool(following)):
        return phrase.role
    if phrase.typed == ("wait",) and following and _is_exclaimed(following):
        return Role.COURTESY
    if _is_played(n, said):
        return Role.REQUEST
    return Role.COURTESY if phrase.role in _UNSAID or phrase.typed == ("see",) else Role.REMARK


def _takes_a_tool(following: Said | None) -> bool:
    if not following or following.phrase.role not in REQUESTS:
        return False
    return (
        following.mark != "."
        and len(following.phrase.words) > 1
        and following.phrase.words[0] != "go"
    )


def _is_exclaimed(following: Said) -> bool:
    """After the `wait` of `wait, what does it say?`"""
    phrase = following.phrase
    return following.mark == "," and (
        phrase.role is not Role.REQUEST or has_speaker(phrase.typed[:1])
    )


def _without_commentary(said: list[Said], verbs: Verbs) -> list[Said]:
    """What introduces a request with a colon, follows one with a dash, or hangs on its outcome."""
    said = list(said)
    start, has_asked, is_comment = 0, False, False
    for n, (mark, phrase) in enumerate(said):
        is_order = phrase.role in REQUESTS and (
            phrase.words[0] in verbs.openers or phrase.words[0] in SPELLINGS
        )
        if mark in (".", "then"):
            start, is_comment = n, False
        if mark == ":" and is_order:
            if said[n - 1].phrase.typed in (("action",), ("command",)):
                start = 0  # all before it was thought
            said[start:n] = map(_as_remark, said[start:n])
            start, has_asked = n, False
        if n and phrase.words == ("try", "it") and said[n - 1].phrase.role in _SUPPOSED:
            said[n - 1 : n + 1] = _as_tried(said[n - 1], said[n])
        if n and mark == "," and phrase.typed[0] == "so" and is_order:
            is_of_oneself = has_speaker(said[n - 1].phrase.typed[:1])
            said[n - 1] = _as_remark(said[n - 1]) if is_of_oneself else said[n - 1]
        is_bare_order = is_order and phrase.typed[0] == phrase.words[0]
        is_condition = phrase.typed[:1] in (("if",), ("unless",)) and bool(mark)
        is_comment |= has_asked and (is_condition or (mark in ("—", ":") and not is_bare_order))
        if is_comment:
            said[n] = _as_remark(said[n])
        has_asked |= is_order
    return said


def _as_tried(supposed: Said, trying: Said) -> list[Said]:
    """`Does the key fit the door? Try it.`"""
    if supposed.phrase.words[0] not in ("use", "unlock"):
        return [supposed, trying]
    return [
        Said(supposed.mark, supposed.phrase._replace(role=Role.REQUEST)),
        Said(trying.mark, trying.phrase._replace(role=Role.COURTESY)),
    ]


def _as_remark(one: Said) -> Said:
    if one.phrase.role is Role.COURTESY:
        return one
    return Said(one.mark, one.phrase._replace(role=Role.REMARK))


def _is_played(n: int, said: list[Said]) -> bool:
    mark, phrase = said[n]
    roles = [other.phrase.role for other in said]
    follows = any(role in _SURE for role in roles[:n])
    precedes = any(role in _SURE for role in roles[n + 1 :])
    if phrase.role is Role.GESTURE:
        return not precedes and Role.GESTURE not in roles[n + 1 :]
    if phrase.role is Role.APPROACH and n + 1 < len(said):
        next_mark, following = said[n + 1]
        on_the_same = set(following.words[1:]) - PREPOSITIONS <= {"it", *phrase.typed}
        return not (
            next_mark in (",", "and", "") and following.role is Role.REQUEST and on_the_same
        )
    if phrase.role is Role.WISH:
        return not _is_a_reason(n, said)
    if phrase.role is Role.QUESTION:
        is_informative = phrase.words[0] in ("inventory", "look", "read")
        is_open = not QUESTION_WORDS.isdisjoint(phrase.typed) or phrase.words[0] == "inventory"
        return not precedes and (not follows or (is_informative and is_open))
    if phrase.role is Role.OUTCOME:
        if precedes and (phrase.asked or len(phrase.words) == 1):
            return False  # let's see what the lever does, pull it
        return mark == "then" or not (follows or Role.GESTURE in roles[:n])
    if phrase.role is Role.HINT:
        return all(role in (Role.HINT, Role.REMARK, Role.COURTESY) for role in roles)
    return phrase.role in _SURE


def _is_a_reason(n: int, said: list[Said]) -> bool:
    """A wish is played beside a request only if `and` or `then` strings them together."""
    if said[n].mark in (",", ".") and any(one.phrase.role is Role.REQUEST for one in said[:n]):
        return True
    later = [one for one in said[n + 1 :] if one.phrase.role is Role.REQUEST]
    return bool(later) and later[0].mark == "."
