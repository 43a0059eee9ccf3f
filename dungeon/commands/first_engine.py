"""How engine 1 reads a line. Stored games replay under it, so it never changes."""

import re
from collections.abc import Iterator

from dungeon.commands.clauses import Clause, Line, shape
from dungeon.commands.vocabulary import NO_NOUN_NEEDED, Verbs
from dungeon.commands.words import DIGITS, fold, spoken
from dungeon.compass import SPELLINGS

# Each turns a wordier way of asking into a plain one, in a clause of single-spaced words.
_REWRITES = [
    (r"^((i|ill|will|we|lets?|me|please|now|just|first|next|finally|and|\w{3,}ly) )+(?=\w)", ""),
    (r"^(try|attempt|want|begin|start)( to| and) (?=\w)", ""),
    (r"^try (\w{2,}?)(?<=us|ak|ac|ov|ik|os)ing ", r"\1e "),
    (r"^try (?:(put|set|hit|tap|drop)[tp]|(\w{3,}?))ing ", r"\1\2 "),
    (r"\b(north|south) (east|west)\b", r"\1\2"),
    (r"\b(north|south|east|west|up|down)(wards?|stairs)\b", r"\1"),
    (r"\b(counter|anti) clockwise\b|\b(in )?the (other|opposite) (way|direction)", "reverse"),
    (r"^(turn|rotate|crank|spin|wind) (.+?) (to the )?(left|right)$", r"\1 \2 clockwise"),
    (r"^(take|have) (a|another) (\w+ )?look\b", "look"),
    (r"^(take|check|show|view|list|open) (my )?(inventory|exits)$", r"\3"),
    (r"^(get rid|let go) of\b", "drop"),
    (r"^set fire to\b", "burn"),
    (r"^(push|pull|swing|slide|pry|force) (open|shut)\b", r"\2"),
    (r"^(?:push|pull|swing|slide|pry|force) (.+) (open|shut|close)d?$", r"\2 \1"),
    (r"^(unlock) and (open) (.+?)( (with|using) .+)?$", r"\2 \3\4"),
    (r"^(?:use|using) (.+?) to (\w+) (.+)$", r"\2 \3 with \1"),
    (r" (so|because|to (see|check|find|test|reveal|get|make|open|unlock|look)) .+$", ""),
    (r"\b(up|close|next|over) to\b", "to"),
    (r"\b(in front|on top) of\b", "on"),
    (r"\b(all of|both)( the)? (?=\w)", "all "),
    (r"\bin (the )?dark(ness)?$|\b(for )?a (moment|while|bit|turn)$|\bone more time$", ""),
]
_TIMES = rf" (?:(twice|thrice)|(\d{{1,9}}|{'|'.join(DIGITS)}) (?:more )?times?)$"
_COUNTS = {"twice": "2", "thrice": "3", **DIGITS}
_SPEECH = r"""\b(say|speak|enter|type)\b[\w :]{0,20}?["“'‘]([^"“”'‘’]+)["”'’]"""
_ENDS = frozenset([*".;!?\n>", "then"])


def read(line: str, verbs: Verbs) -> Line:
    text = re.sub(r"(?<=\S)\s*\([^()]*\)", "", fold(line))
    text = re.sub(_SPEECH, lambda found: f"{found[1]} {spoken(found[2])}", text)
    text = re.sub(r"(?<=\d)[.,](?=\d)", " ", text)
    pieces = re.findall(r"[^\W_]+|[,&.;!?\n>]", text)
    return Line(tuple(_clause(words, verbs) for words in _sentences(pieces, verbs)), ())


def _sentences(pieces: list[str], verbs: Verbs) -> Iterator[list[str]]:
    pieces = ["and" if piece in (",", "&") else piece for piece in pieces]
    sentence: list[str] = []
    for n, piece in enumerate([*pieces, "."]):
        may_part = piece == "and" and sentence not in (["try"], ["unlock"])
        if piece in _ENDS or (may_part and _opens(pieces[n + 1 : n + 3], verbs)):
            while sentence[-1:] == ["and"]:
                sentence.pop()
            if sentence:
                yield sentence
            sentence = []
        elif piece != "and" or (sentence and sentence[-1] != "and"):
            sentence.append(piece)


def _opens(following: list[str], verbs: Verbs) -> bool:
    """After `and`: `light it` opens a clause, but a bare `ring` is one more noun."""
    word, after = [*following, ".", "."][:2]
    alone = after in _ENDS or after == "and"
    if word in SPELLINGS:
        return alone
    return word in verbs.openers and (not alone or verbs.get(word) in NO_NOUN_NEEDED)


def _clause(typed: list[str], verbs: Verbs) -> Clause:
    text, times = " ".join(typed), 1
    if verbs.get(typed[0]) != "say" or typed[0] == "dial":
        if found := re.search(_TIMES, text):
            count = found[1] or found[2]
            text, times = text[: found.start()], max(1, int(_COUNTS.get(count, count)))
        for pattern, plain in _REWRITES:
            text = re.sub(pattern, plain, text)
    return shape(tuple(text.split() or typed), verbs, times)
