"""How often the parser rejects or misreads commands that a model wrote without seeing the grammar.

python benchmarks/commands.py [FILE] [--engine N]    scores a file, by default commands.tsv
python benchmarks/commands.py --show FIRST           prints a writer's task: ten situations

The commands in commands.tsv are model-written and model-labelled. The parser has since been fitted
to them, so only a new file measures it fairly.

A row is a situation's number, a command, and its meaning as plain commands parted by `;`.
A command is misread if it is not rejected and plays otherwise than its meaning does.
"""

import argparse
from collections import Counter
from functools import cache
from pathlib import Path

import yaml

import cranklock
from dungeon.commands.versions import LATEST

HERE = Path(__file__).resolve().parent
WRITTEN = HERE / "commands.tsv"
MUSEUM = HERE.parent / "tests" / "released" / "0.1.0" / "engine" / "museum.yaml"

SITUATIONS = yaml.load((HERE / "situations.yaml").read_bytes(), yaml.BaseLoader)

TASK = """\
Below are ten situations from text adventures. For each, write 50 different commands that a
reasonable player, a person or a language model, might type there next, in whatever natural English
comes to them. Each is typed afresh in the situation as shown; they do not follow one another. Vary
them as real players do: terse and wordy, synonyms, particles, pronouns with something to refer to,
politeness, a reason tacked on, questions about yourself or the room, abbreviations, two or three
actions in one line. Every command must be one whose meaning a careful game master would have no
doubt about, and may name only things that the situation shows (or that an earlier part of the same
line brings into view). It need not succeed. No deliberate typos or tricks.

Write 500 rows, with no header, in three tab-separated columns: the situation's number, the command,
and its intended meaning as plain commands parted by `;`, one for each action, with things named in
full as shown.

The plain commands are: go DIRECTION, look, inventory, wait, help, listen, examine X, read X,
search X (in, under or behind it), take X, drop X, put X in Y, put X on Y, open X, close X, unlock X
with Y, lock X with Y, light X, extinguish X, turn X, turn X to POSITION, push X, pull X, move X,
ring X, strike X, play X, blow X, shake X, rub X, touch X, smell X, use X, use X on Y, say WORD (a
code too: say 471). Walking at a closed door is just `go DIRECTION`. For example:

2\tgrab the lamp and head back west\ttake lamp;go west
"""


@cache
def situation(number: int, engine: int) -> cranklock.Game:
    source, played = SITUATIONS[str(number)].values()
    if isinstance(source, dict):
        world = cranklock.generate(**{k: v if k == "law" else int(v) for k, v in source.items()})
    else:
        world = cranklock.load(MUSEUM if source == "museum" else source)
    game = cranklock.Game(world, engine=engine)
    for line in played:
        game.step(line)
    return game


def show(first: int) -> None:
    print(TASK)
    for number in range(first, first + 10):
        game = situation(number, LATEST).copy()
        print(f"\n## Situation {number}\n")
        for turn in game.history[-3:]:
            print(f"> {turn.command}\n{turn.observation.text}")
        for line in "look", "inventory":
            print(f"> {line}\n{game.step(line).text}")


def played(number: int, lines: list[str], engine: int) -> tuple[list[object] | None, str]:
    """What each turn did, or None if any was rejected, and the last answer."""
    game = situation(number, engine).copy()
    first = game.turns
    answer = [game.step(line).text for line in lines][-1]
    turns = game.history[first:]
    if any(turn.rejected for turn in turns):
        return None, answer
    codes = {"read": "examined"}  # examining shows the writing too
    done: list[object] = []
    for turn in turns:
        # The writer has `listen` but no `listen to X`, and both give the room's sound.
        nouns = set(turn.action[1:]) if turn.action and turn.code != "listened" else set()
        done.append((codes.get(turn.code, turn.code), turn.after, nouns))
    return [*done, game.outcome], answer


def score(path: Path, engine: int) -> Counter[str]:
    verdicts = Counter[str]()
    for row in filter(str.strip, path.read_text(encoding="utf-8").splitlines()):
        number, command, meaning = row.split("\t")
        meant, _ = played(int(number), meaning.split(";"), engine=LATEST)
        got, answer = played(int(number), [command], engine)
        if meant is None:
            verdict = "unclear meaning"
        else:
            verdict = "right" if got == meant else "rejected" if got is None else "misread"
        verdicts[verdict] += 1
        if verdict != "right":
            print(f"{verdict}: {row!r} -> {answer[:150]!r}")
    return verdicts


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("file", nargs="?", type=Path, default=WRITTEN)
    parser.add_argument("--engine", type=int, default=LATEST)
    parser.add_argument("--show", type=int, metavar="FIRST")
    given = parser.parse_args()
    if given.show:
        show(given.show)
    else:
        verdicts = score(given.file, given.engine)
        for verdict, count in verdicts.most_common():
            print(f"{verdict}: {count} of {verdicts.total()} ({count / verdicts.total():.1%})")
