"""Things that lead nowhere. None bears a clue's mark, and each shows its fault to a close look."""

from dungeon.generator.plan import Plan
from dungeon.generator.sheet import Entry, Sheet

_PORTABLE = ("key", "lens", "bell")
_KINDS = (*_PORTABLE, "lever", "crank", "wheel", "cache", "curio", "curio", "curio")


def add_decoys(sheet: Sheet, plan: Plan) -> None:
    stream = sheet.seed.fork("decoys")
    rooms = [room for area in plan.areas if area is not plan.outside for room in area.rooms]
    kinds = stream.shuffled(_KINDS)
    for n in range(sheet.settings.decoys):
        name = sheet.new_id("decoy")
        entry = _decoy(sheet, name, kinds[n % len(kinds)])
        sheet.add_thing(name, sheet.quietest(rooms, stream), entry)


def _decoy(sheet: Sheet, name: str, kind: str) -> Entry:
    words = sheet.words
    if kind == "curio":
        return dict(zip(("name", "text"), words.curio(), strict=True))
    entry = {**words.thing(kind, name), "text": words.phrase(f"decoy-{kind}", name)}
    if kind == "cache":
        return {**entry, "container": True, "open": False}
    if kind == "bell":
        sheet.rules.append({"when": f"ring {name}", "say": words.phrase("decoy-rung", name)})
    if kind in _PORTABLE:
        return {**entry, "portable": True}
    rule = {"when": f"turn {name}", "say": words.phrase("dud", name, control=f"{{the {name}}}")}
    if kind == "lever":
        entry["states"] = ["up", "down"]
        rule = {"when": f"pull {name}", "do": f"toggle {name}", "say": rule["say"]}
    sheet.rules.append(rule)
    return entry
