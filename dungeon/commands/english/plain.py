"""Makes one request plain: its idiom becomes a verb, and words of mere manner go."""

import re

from dungeon.commands.english.constructions import by_body, by_direction, by_noun, by_result
from dungeon.commands.english.idioms import IDIOMS, SETTINGS
from dungeon.commands.english.lexicon import BODY, DETERMINERS, INTERJECTIONS, is_adverb
from dungeon.commands.english.patterns import Phrases
from dungeon.commands.vocabulary import Verbs
from dungeon.commands.words import DIGITS, PREPOSITIONS, Words, word_set

_NUMBERS = {**DIGITS, "ten": "10", "eleven": "11", "twelve": "12", "twice": "2", "thrice": "3"}
_UP_OR_DOWN = {
    **dict.fromkeys(word_set("upstairs upward upwards topside aloft"), "up"),
    **dict.fromkeys(word_set("downstairs downward downwards"), "down"),
}

_MANNERS = Phrases(
    """in detail, in more detail, in greater detail, in close detail, up close, up and down,
    with care, with great care, with caution, with force, with some force, with a bit of force,
    with gusto, by hand, all the way, all over, out loud, for me, for now, for myself, with me,
    with you, as well, at once, at all, right here, right now, right away, straight away, this time,
    a second time, a third time, another time, one last time, one more time, once more, real quick,
    real good, a bit, a little, a little bit, a touch, a tad, a moment, a while, awhile, a minute,
    a second, a sec, a beat, for a bit, for a moment, for a while, for a minute, for a second,
    for a sec, for a turn, for one turn, for good measure, in that order, in order, in turn,
    in sequence, one by one, one at a time, one after the other, out of the way, out of my way,
    to one side, 90 degrees, a quarter turn, a quarter, a notch, one notch, another notch,
    by one notch, one click, a click, one step, one turn, a full turn, back and forth, of mine,
    in the dark, in the darkness, and all, i guess, i think, i suppose, if i can, if possible,
    if you would, if you please, thank you, as hard as i can, as far as it goes,
    as far as it will go, as best i can, as far as possible, closer, too, real, somewhat, very much,
    thank you very much, shall we, would you, will you, could you, i mean, any more, anymore,
    elsewhere, next time"""
)
_STRENGTH = word_set("might strength force power effort")
_OF_WHOM = word_set("i im ive you we")
_BEFORE_THEIR_VERB = word_set("am are can just have had already previously recently")
_JOINING = Phrases(
    """that is, that are, which is, which are, that lies, that leads, that goes, that sits,
    which leads, made of, made from, marked, labelled, labeled, numbered, named, called"""
)
_PLACED = word_set("lying sitting resting hanging leading standing located mounted")
_PLAINER: dict[Words, Words] = {
    ("next", "to"): ("near",),
    ("close", "to"): ("near",),
    ("over", "to"): ("to",),
    ("top", "of"): (),
    ("in", "to"): ("into",),
    ("on", "to"): ("onto",),
    ("counter", "clockwise"): ("reverse",),
    ("anti", "clockwise"): ("reverse",),
    ("apart", "from"): ("except",),
    ("other", "than"): ("except",),
    ("except", "for"): ("except",),
    ("them", "all"): ("all",),
    ("it", "all"): ("all",),
    ("them", "both"): ("them",),
    ("that", "one"): ("it",),
    ("this", "one"): ("it",),
}
_REPHRASINGS = [
    (
        re.compile(r" (?:in )?the (?:other|opposite|reverse) (?:way|direction)(?: a?round)?"),
        " reverse",
    ),
    (re.compile(r" (?:amongst|among|amid)\b"), " in"),
    (re.compile(r" both(?= .+ and )"), ""),
    (re.compile(r" (?:all|both|each|every)(?: one)?(?: of)?(?: the| my)?(?= \w)(?! them)"), " all"),
    (re.compile(r" (?:all |the |my )(?:two|three|four|five)(?= \w+s\b)(?! times)"), " all"),
    (re.compile(r" all (?:items?|things?|objects?|stuff|(?:of )?them)\b"), " all"),
    (re.compile(r" the (\w+) (?:that )?i (?:just|last) (?!came)\w+$"), r" the same \1"),
    (re.compile(r" (\w+) (?:marked|engraved|stamped) with (?:the |an? )?(\w+)"), r" \2 \1"),
    (re.compile(r" one (?:with|bearing|showing) (?:the |an? )?(\w+)$"), r" \1 one"),
    (re.compile(r" (\w+) (?:with|bearing|showing) (?:the |an? )?(\w+) on it$"), r" \2 \1"),
    (
        re.compile(
            r" (?:back )?(?:(?:to )?the (?:previous|last) (?:room|place|location)"
            r"|(?:the way|(?:to |from )?where|to the room)"
            r" (?:i|we) (?:just )?(?:came|was|were)(?: from| in| before)?)$"
        ),
        " back",
    ),
]
_TIMES = re.compile(
    rf" (?:(twice|thrice)|(?:for |by )?(\d{{1,9}}|{'|'.join(_NUMBERS)}) (?:more |full |quarter )?"
    r"(?:times?|turns?|notch(?:es)?|clicks?|rooms|revolutions|rotations)"
    r"|a (couple)(?: of| more)? (?:times|turns)|x ?(\d{1,9})$|(\d{1,9})x$)\b"
)


def plain(words: Words, verbs: Verbs) -> tuple[Words, int]:
    """The request, and how often to play it."""
    is_own = words[0] in verbs.own
    if not is_own:
        words = by_noun(words, verbs) or by_body(words, verbs) or words
    text = f" {' '.join(words)}"
    for pattern, plainer in _REPHRASINGS:
        text = pattern.sub(plainer, text)
    text, times = _counted(text)
    words = _trimmed(tuple(text.removesuffix(" each").split()) or words)
    if is_own:
        return words, times
    words = by_direction(words, verbs) or IDIOMS.rewrite(words) or words
    if verbs.get(words[0]) not in ("go", "take", "examine", "look"):
        words = SETTINGS.rewrite(words) or words
    if len(words) == 2 and words[0] == "wait" and words[1].isdecimal():
        return words[:1], max(1, int(words[1][:9]))
    return by_result(words, verbs) or words, times


def _counted(text: str) -> tuple[str, int]:
    found = _TIMES.search(text)
    if not found or not found.start():
        return text, 1
    count = next(filter(None, found.groups())).replace("couple", "two")
    return text[: found.start()] + text[found.end() :], max(1, int(_NUMBERS.get(count, count)))


def _trimmed(words: Words) -> Words:
    kept, n = [words[0]], 1
    while n < len(words):
        word = words[n]
        if length := _MANNERS.length_at(words, n) or _idle_length(words, n):
            n += length
        elif (plainer := _PLAINER.get(words[n : n + 2])) is not None:
            kept += plainer
            n += 2
        else:
            kept += (
                () if word in INTERJECTIONS or is_adverb(word) else (_UP_OR_DOWN.get(word, word),)
            )
            n += 1
    return tuple(kept)


def _idle_length(words: Words, n: int) -> int:
    """Of `with both hands`, `that I just found` or `lying`, which tell no things apart."""
    word, rest = words[n], words[n + 1 :]
    if word in ("with", "using") and rest and rest[0] in ("my", "both", "all", "one", "a"):
        part = next((k for k, w in enumerate(rest[:4]) if w in BODY or w in _STRENGTH), None)
        is_last = part is not None and (part + 1 == len(rest) or rest[part + 1] in PREPOSITIONS)
        return part + 2 if part is not None and is_last else 0
    if n < 2 or not rest:
        return 0
    if word in _PLACED and rest[0] in PREPOSITIONS | {"here", "there"}:
        return 1
    if word in ("that", "which") and rest[0] in _OF_WHOM:
        return 1
    if word in _OF_WHOM and words[n - 1] != "where":
        length = 1
        while length < len(rest) and rest[length - 1] in _BEFORE_THEIR_VERB:
            length += 1
        after = rest[length : length + 1]
        if rest[length - 1] in PREPOSITIONS:  # the key I have on the door
            return length
        return length + 1 + (after in (("up",), ("earlier",), ("before",)))
    if word in ("that", "which") and rest[0].endswith("s") and PREPOSITIONS.intersection(rest[1:2]):
        return 2
    length = _JOINING.length_at(words, n)
    return length if length < len(rest) + 1 and words[n - 1] not in DETERMINERS else 0
