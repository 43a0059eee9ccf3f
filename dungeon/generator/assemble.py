"""Takes a seed through structure, map, puzzles and words to the sections of a world file."""

from typing import Any

from dungeon.generator.decoys import add_decoys
from dungeon.generator.dials import Settings
from dungeon.generator.layout import draw_map
from dungeon.generator.plan import Plan
from dungeon.generator.sheet import Entry, Sheet
from dungeon.generator.site import Site
from dungeon.generator.structure import draw_structure
from dungeon.generator.words.lexicon import Lexicon
from dungeon.generator.words.theme import THEMES, load_theme
from dungeon.stream import Stream


def assemble(
    settings: Settings, seed: Stream, skin: int, rewire: int, presolved: bool
) -> dict[str, Any]:
    themes = [settings.theme] if settings.theme else seed.fork("theme").shuffled(THEMES)
    invented = settings.names == "invented"
    words = Lexicon(load_theme(themes[0]), invented, seed.fork("words"))
    sections = _write(settings, seed, words, 0, rewire, presolved)
    if not skin:
        return sections
    # Within one theme, only invented names are sure to be new.
    others = themes[1:] or themes
    theme = load_theme(others[(skin - 1) % len(others)])
    new = Lexicon(theme, invented or len(themes) == 1, seed.fork("words", skin), words)
    return _write(settings, seed, new, 1 + (skin - 1) % 3, rewire, presolved)


def _write(
    settings: Settings, seed: Stream, words: Lexicon, quarters: int, rewire: int, presolved: bool
) -> dict[str, Any]:
    plan = draw_structure(settings, seed.fork("structure"))
    layout = draw_map(plan, settings.loops, seed.fork("map"))
    layout.turn(quarters)
    sheet = Sheet(settings, layout, words, seed, rewire, presolved)
    title, intro, ending = words.framing()
    _add_rooms(sheet, plan)
    _place_obstacles(sheet, plan)
    # A puzzle refers to the mechanism that powers it, which is therefore built first.
    latest_first = plan.puzzles[::-1]
    for puzzle in sorted(latest_first, key=lambda puzzle: puzzle.zone):
        puzzle.family.build(Site(sheet, puzzle))
    add_decoys(sheet, plan)
    sections = {
        "title": title,
        "intro": intro,
        "ending": ending,
        "start": plan.areas[0].rooms[0],
        "win": f"player in {plan.outside.rooms[0]}",
        "rooms": {name: _without_blanks(room) for name, room in sheet.rooms.items()},
        "things": _by_room(sheet),
        "flags": sheet.flags,
        "counters": sheet.counters,
        "secrets": sheet.secrets,
        "rules": sheet.rules,
        "cues": sheet.cues,
        "puzzles": _locks_only(sheet.puzzles) if presolved else sheet.puzzles,
    }
    return _without_blanks(sections)


def _add_rooms(sheet: Sheet, plan: Plan) -> None:
    for room, exits in sheet.map.exits.items():
        onward = {way: to for way, to in exits.items() if to not in sheet.rooms}
        sheet.rooms[room] = {"name": "", "text": "", "exits": onward}
    for area in plan.areas:
        for room in area.rooms:
            name, text = sheet.words.room("outside" if area is plan.outside else None)
            sheet.rooms[room] |= {"name": name, "text": text}


def _place_obstacles(sheet: Sheet, plan: Plan) -> None:
    stream = sheet.seed.fork("obstacles")
    for puzzle in plan.puzzles:
        for output in puzzle.outputs:
            if output.route:
                output.room = output.route[-2 if output.beyond else -1]
            elif output.reward == "cache":
                output.room = sheet.quietest(puzzle.area.rooms, stream)
            sheet.crowding[output.room] += 1
        if puzzle.power:
            gate = puzzle.outputs[0].route[0]
            puzzle.power.outputs[0].room = sheet.distant(gate, puzzle.area.rooms, stream)


def _by_room(sheet: Sheet) -> dict[str, Entry]:
    """Shuffled within a room, since the order of its list would give the decoys away."""
    order = {room: n for n, room in enumerate(sheet.rooms)}
    things = sheet.seed.fork("listing").shuffled(sheet.things.items())
    return dict(sorted(things, key=lambda item: order.get(item[1].get("in", ""), len(order))))


def _locks_only(puzzles: dict[str, Entry]) -> dict[str, Entry]:
    locks = {name: puzzle for name, puzzle in puzzles.items() if puzzle["family"] == "lock"}
    return {
        name: _without_blanks({**lock, "needs": [n for n in lock.get("needs", ()) if n in locks]})
        for name, lock in locks.items()
    }


def _without_blanks(entry: Entry) -> Entry:
    return {key: value for key, value in entry.items() if value}
