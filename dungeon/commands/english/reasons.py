"""Finds where a request ends and its reason, condition or time begins."""

from typing import NamedTuple

from dungeon.commands.english.leads import opens_request, plain_form
from dungeon.commands.english.lexicon import DETERMINERS, OTHER_SUBJECTS, SPEAKERS
from dungeon.commands.english.patterns import Phrases
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import EVERYTHING, Words, word_set

_ALWAYS = Phrases(
    """because, cause, cuz, since, if, unless, while, whilst, although, though, even though,
    even if, until, till, so, so that, so as to, hoping, in case, just in case, in order to,
    in the hope, in hopes, in an attempt, instead of, rather than, without, now that, now it, now i,
    now ive, like in, given that, seeing as, as if, as though, just to, only to, before, after,
    having, when, where, looking for, searching for, checking for, like a, like an, like the, or,
    but, for safekeeping, for safety, for inspection"""
)
_BEFORE_A_SUBJECT = word_set("as once")
_SUBJECTS = SPEAKERS | OTHER_SUBJECTS | DETERMINERS
_NOT_A_REASON = Phrases(
    "after that, if i can, if possible, if you would, if you please, where i am, where i came"
)
# What is looked for is a reason, but what is felt for or reached for is an object.
_LOOKING_FOR = word_set("look search listen hunt check scan wait watch sniff")


class Parts(NamedTuple):
    main: Words
    link: str = ""
    reason: Words = ()  # the words after the link

    @property
    def tail(self) -> Words:
        return (*self.link.split(), *self.reason)


def split_reason(words: Words, verbs: Verbs) -> Parts:
    for n in range(len(words) - 1):
        if length := _link_length(words, n, verbs):
            return Parts(words[:n], " ".join(words[n : n + length]), words[n + length :])
    return Parts(words)


def _link_length(words: Words, n: int, verbs: Verbs) -> int:
    word, following = words[n], words[n + 1]
    if length := _ALWAYS.length_at(words, n):
        if n + length == len(words) or _NOT_A_REASON.length_at(words, n):
            return 0
        excepts = word == "but" and not EVERYTHING.isdisjoint(words[:n])
        names = n > 0 and words[n - 1] in DETERMINERS - {"this", "that", "all", "both"}
        return (
            0
            if excepts or names or (word in ("like", "now") and not n and following != "that")
            else length
        )
    if word in _BEFORE_A_SUBJECT:
        return int(following in _SUBJECTS and not (word == "as" and "as" in words[:n]))
    if word == "to":
        return int(following != "inventory" and opens_request(words[n + 1 :], verbs))
    if word == "by":
        return int(following.endswith("ing") and bool(plain_form(words[n + 1 :], verbs)))
    if word == "for" and n and words[0].removesuffix("ing") in _LOOKING_FOR:
        is_time = words[-1].removesuffix("s") in ("turn", "moment", "while", "bit", "minute")
        return int(not is_time and words[-1] not in ("second", "sec"))
    return 0
