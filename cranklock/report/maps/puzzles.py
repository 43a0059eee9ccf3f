"""Draws which puzzle needs which, and the causes and effects inside each."""

from cranklock.report.maps.markup import clipped, label, tag, words
from cranklock.report.maps.plan import LINE, badge
from dungeon.compiler.world import World

_WIDTH, _ACROSS, _DOWN, _MOST_LINKS = 264, 24, 52, 5


def dependencies(world: World, width: float) -> tuple[str, float, float]:
    """The drawing, its width and its height. Each puzzle lies below all that it needs."""
    puzzles, links = world.spec.puzzles, _links(world)
    numbers = {name: n for n, name in enumerate(puzzles, 1)}
    rows = _rows(world)
    width = max(width, max(map(len, rows)) * (_WIDTH + _ACROSS) - _ACROSS)
    boxes: dict[str, tuple[float, float, float]] = {}  # middle, top and bottom
    cards, arrows, top = [], [], 0.0
    for row in rows:
        row.sort(key=lambda name: _mean([boxes[n][0] for n in puzzles[name].needs if n in boxes]))
        height = 48 + LINE * max(len(links[name]) for name in row)
        left = (width - len(row) * (_WIDTH + _ACROSS) + _ACROSS) / 2
        for place, name in enumerate(row):
            x = left + place * (_WIDTH + _ACROSS)
            boxes[name] = x + _WIDTH / 2, top, top + height
            needs = ", ".join(str(numbers[need]) for need in puzzles[name].needs if need in numbers)
            about = puzzles[name].family + f" · needs {needs}" * bool(needs)
            card = [
                tag("title", words(world.say(puzzles[name].explain) or name)),
                tag("rect", width=_WIDTH, height=height, rx=8, class_="floor"),
                badge(numbers[name], 21, 22),
                label(clipped(name, 28), 38, 20, "heading"),
                label(clipped(about, 38), 38, 34, "note"),
                *(label(text, 12, 53 + LINE * n, "link") for n, text in enumerate(links[name])),
            ]
            cards.append(tag("g", *card, transform=f"translate({x:g} {top:g})", class_="card"))
            above = [boxes[need] for need in _direct(world, name) if need in boxes]
            arrows += [_arrow(box, boxes[name]) for box in above]
        top += height + _DOWN
    return "".join(arrows + cards), width, top - _DOWN


def _rows(world: World) -> list[list[str]]:
    waiting, rows = dict(world.spec.puzzles), []
    while waiting:
        ready = [
            name for name, puzzle in waiting.items() if waiting.keys().isdisjoint(puzzle.needs)
        ]
        rows.append(ready or list(waiting))
        waiting = {name: puzzle for name, puzzle in waiting.items() if name not in rows[-1]}
    return rows


def _direct(world: World, name: str) -> list[str]:
    """Its needs, without those that another of them implies."""
    puzzles, implied = world.spec.puzzles, set[str]()
    needs = [need for need in puzzles[name].needs if need in puzzles]
    frontier = list(needs)
    while frontier:
        found = (puzzles.keys() & puzzles[frontier.pop()].needs) - implied
        implied |= found
        frontier += found
    return [need for need in needs if need not in implied]


def _links(world: World) -> dict[str, list[str]]:
    """Each link goes with the puzzle that owns its effect, or failing that its cause."""
    catalogue, puzzles = world.catalogue, world.spec.puzzles
    names = {key: each.name for key, each in catalogue.rooms.items()}
    names |= {key: each.name for key, each in catalogue.things.items()}
    found: dict[str, list[str]] = {name: [] for name in puzzles}
    for cause, effect in world.links:
        shares = {n: 2 * (effect in p.parts) + (cause in p.parts) for n, p in puzzles.items()}
        if shares[owner := max(shares, key=shares.__getitem__)]:
            found[owner].append(f"{clipped(names[cause], 20)} → {clipped(names[effect], 20)}")
    return {
        name: own if len(own) <= _MOST_LINKS else [*own[:4], f"+{len(own) - 4} more"]
        for name, own in found.items()
    }


def _mean(values: list[float]) -> float:
    return sum(values) / len(values) if values else 0


def _arrow(above: tuple[float, float, float], below: tuple[float, float, float]) -> str:
    start, y1, y2 = above[0], above[2], below[1] - 7
    end = below[0] + max(-90, min(90, (start - below[0]) / 8))
    curve = f"M{start:g} {y1:g}C{start:g} {y1 + 30:g} {end:g} {y2 - 30:g} {end:g} {y2:g}"
    head = tag("path", d=f"M{end - 5:g} {y2 - 2:g}h10l-5 9z", class_="arrow")
    return tag("path", d=curve, class_="line") + head
