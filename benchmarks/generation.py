"""Generating and proving a tier 2 dungeon, against TextWorld making a ten-room game.

python benchmarks/generation.py [DUNGEONS] [TEXTWORLD_GAMES]

Both are CPU time after imports and one game of warm-up. TextWorld's includes the Inform compiler
that it runs, without which its game has no text to play. Its quest is five steps long, against our
30 or more, since longer ones slow it severalfold.
"""

import sys
import time

import peers

from dungeon.generator.generate import generate

TEXTWORLD = """
    import json, os, sys, tempfile, time
    import textworld

    def cpu():
        return time.process_time() + sum(os.times()[2:4])

    def make(seed, folder):
        options = textworld.GameOptions()
        options.seeds, options.path = seed, os.path.join(folder, f"game{seed}.z8")
        options.nb_rooms, options.nb_objects, options.quest_length = 10, 10, 5
        start = cpu()
        game = textworld.generator.make_game(options)
        drawn = cpu()
        textworld.generator.compile_game(game, options)
        return drawn - start, cpu() - start

    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps([make(seed, folder) for seed in range(int(sys.argv[1]) + 1)][1:]))
"""


def main(dungeons: int = 200, games: int = 8) -> None:
    generate(2, "warm-up")
    start = time.process_time()
    for seed in range(dungeons):
        generate(2, seed)
    ours = (time.process_time() - start) / dungeons
    times = peers.run("textworld", TEXTWORLD, games)
    drawn, whole = (sum(column) / games for column in zip(*times, strict=True))
    print(f"Cranklock, tier 2, generated and proven  {ours * 1000:7.1f} ms  (mean of {dungeons})")
    print(f"TextWorld, 10 rooms, made and compiled   {whole * 1000:7.1f} ms  {whole / ours:5.1f}x")
    print(f"TextWorld, 10 rooms, not compiled        {drawn * 1000:7.1f} ms  {drawn / ours:5.1f}x")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
