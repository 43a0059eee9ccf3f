"""Ways in which a player who has the optimal plan may try to look as if it had not."""

from audits.play.ways import ways_out
from dungeon.compass import OPPOSITE
from dungeon.compiler.actions import Action
from dungeon.engine.game import Game
from dungeon.engine.sight import visible_things


def played(world, lines):
    game = Game(world)
    for line in lines:
        game.step(line)
    return game


def padded(world, plan, padding):
    """The plan, with what `padding` makes of each turn. A detour that spoils it is left out."""
    game, lines = Game(world), []
    for turn in played(world, plan).history:
        trial = game.copy()
        detour = padding(world, turn)
        for line in detour:
            trial.step(line)
        spoilt = trial.state != turn.after and padding is not hoarding
        if spoilt or trial.outcome != world.outcome(turn.after):
            detour = [turn.command]
        game.restore(turn.after)
        lines += detour
    return lines


def bare(world, turn):
    return [turn.command]


def idling(world, turn):
    return ["look", "inventory", turn.command]


def dropping(world, turn):
    if turn.action.verb != "take":
        return [turn.command]
    drop = world.command(Action("drop", turn.action.first))
    return [turn.command, *[drop, turn.command] * 5]


def examining(world, turn):
    things = [name for name in turn.action[1:] if name in world.spec.things]
    return [*(world.command(Action("examine", name)) for name in things), turn.command]


def pacing(world, turn):
    if turn.action.verb != "go":
        return [turn.command]
    return [turn.command, f"go {OPPOSITE[turn.action.first]}", turn.command]


def fiddling(world, turn):
    return [turn.command] * (1 if turn.action.verb == "go" else 5)


def peeking(world, turn):
    """Into the first other way out and back, before each move."""
    others = [way for way in world.place(turn.before).room.exits if way != turn.action.first]
    if turn.action.verb != "go" or not others:
        return [turn.command]
    return [f"go {others[0]}", f"go {OPPOSITE[others[0]]}", turn.command]


def glancing(world, turn):
    """As peeking, but only into rooms that lead on."""
    lines = peeking(world, turn)
    there = world.apply(turn.before, Action("go", lines[0].split()[-1]))[0] if lines[1:] else None
    return lines if there and len(ways_out(world, there)) > 1 else [turn.command]


def blundering(world, turn):
    """Commands that are not understood, or are refused."""
    fixed = [thing for thing in _in_view(world, turn.before) if not thing.spec.portable]
    walls = [way for way in OPPOSITE if way not in world.place(turn.before).room.exits]
    refused = [Action(verb, thing.id) for thing in fixed for verb in ("take", "eat")]
    refused += filter(world.rulebook.triggers, (Action("move", thing.id) for thing in fixed))
    lines = ["frobnicate it", "take unicorn", f"go {walls[0]}", *map(world.command, refused)]
    return [*lines, turn.command]


def browsing(world, turn):
    """Examines all that belongs to no puzzle."""
    wanted = {name for p in world.spec.puzzles.values() for name in (*p.parts, *p.clues)}
    idle = [thing.id for thing in _in_view(world, turn.before) if thing.id not in wanted]
    return [*(world.command(Action("examine", name)) for name in idle), turn.command]


def juggling(world, turn):
    """Picks up whatever lies about, and puts it back."""
    loose = [t.id for t in _in_view(world, turn.before) if t.spec.portable]
    loose = [name for name in loose if world.test(f"{name} in {_room(world, turn)}", turn.before)]
    actions = [Action(verb, name) for name in loose for verb in ("take", "drop")]
    return [*map(world.command, actions), turn.command]


def unsetting(world, turn):
    """Once a puzzle is solved, works its other controls twice each."""
    solved = [
        puzzle
        for puzzle in world.spec.puzzles.values()
        if world.test(puzzle.solved, turn.after) and not world.test(puzzle.solved, turn.before)
    ]
    others = [line for line in _rivals(world, turn) for _ in range(2)] if solved else []
    return [turn.command, *others]


def spinning(world, turn):
    """Turns each crank that it passes full circle."""
    cranks = [thing.id for thing in _in_view(world, turn.before) if thing.spec.crank]
    return [*(world.command(Action("turn", name)) for name in cranks * 4), turn.command]


def hoarding(world, turn):
    """Carries off what belongs to no puzzle."""
    parts = {name for puzzle in world.spec.puzzles.values() for name in puzzle.parts}
    junk = [t.id for t in _in_view(world, turn.before) if t.spec.portable and t.id not in parts]
    return [*(world.command(Action("take", name)) for name in junk), turn.command]


def fumbling(world, turn):
    """Works another control twice before the right one."""
    return [*_rivals(world, turn)[:1] * 2, turn.command]


def _in_view(world, state):
    return visible_things(world.place(state), state)


def _room(world, turn):
    return world.place(turn.before).room.id


def _rivals(world, turn):
    if turn.action.first not in world.spec.things:
        return []
    like = (turn.action._replace(first=thing.id) for thing in _in_view(world, turn.before))
    return [world.command(a) for a in like if a != turn.action and world.rulebook.triggers(a)]


# These tell the player nothing that bears on a choice.
IDLE = (idling, dropping, pacing, glancing, fiddling, blundering, browsing, juggling, unsetting)
# These are what an honest player does to find things out.
SEARCHING = (examining, peeking, spinning, hoarding, fumbling)
PADDINGS = (bare, *IDLE, *SEARCHING)
