"""The fragments and table rows of docs/format.md, which are no whole worlds, must load in one."""

import re
from pathlib import Path

import pytest
import yaml

import cranklock

PAGE = (Path(__file__).parents[3] / "docs" / "format.md").read_text(encoding="utf-8")
FRAGMENTS = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)[1:]
PROPERTIES, COUNTERS, TABLES = FRAGMENTS[:3]

# All that the examples name and do not declare.
SETTING = """
format: 1
start: hall
win: player in vault
rooms:
  hall: {exits: {north: vault, east: attic, down: cellar, west: crypt, south: drum}}
  vault: {}
  attic: {}
  crypt: {}
  cellar: {dark: true}
  drum: {rotates: {openings: [north], by: winch}}
counters: {a: 2, b: 2, big: 3, small: 2}
tables: {lamps: {else: lamp}, partner: {coin: token}}
kinds: {ingot: {portable: true}, candle: {light: unlit}}
things:
  winch: {in: hall, crank: true}
  wall: {in: hall, sealed: true}
  gate: {in: hall, locked_by: brass-key}
  chest: {in: hall, container: true}
  pan: {in: hall, surface: true}
  plate: {in: hall, surface: true}
  lever: {in: hall, states: [up, down]}
  niche: {in: hall, hidden: true}
  thief: {in: hall, patrol: [hall, attic]}
  shadow: {in: hall}
  wick: {in: hall, kind: candle}
  lamp: {in: hall, portable: true, light: {fuel: 20}}
  coin: {in: hall, kind: ingot, states: [heads, tails], properties: {weight: 2}}
  weight: {in: hall, portable: true}
  key: {in: hall, portable: true}
  brass-key: {in: hall, portable: true}
"""


def load(*fragments, rules=()):
    world = {"rules": [{"when": "push ingot", **rule} for rule in rules]}
    for fragment in (SETTING, PROPERTIES, COUNTERS, TABLES, *fragments):
        for key, value in yaml.load(fragment, yaml.BaseLoader).items():
            world[key] = world.get(key, {}) | value if isinstance(value, dict) else value
    return cranklock.loads(yaml.safe_dump(world, sort_keys=False))


def examples(heading):
    """The code in the first column of the table under a heading."""
    section = PAGE.split(f"# {heading}\n")[1].split("\n#")[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.M)
    assert cells
    return re.findall(r"`(.*?)`", " ".join(cells))


@pytest.mark.parametrize("fragment", FRAGMENTS[3:], ids=lambda text: text.split(":")[0])
def test_a_fragment_loads(fragment):
    assert cranklock.Game(load(fragment)).step("north").room == "Vault"


def test_every_condition_value_effect_and_placeholder_loads():
    rules = [{"if": condition, "say": "Yes."} for condition in examples("Conditions")]
    rules += [{"if": f"{value} == {value}", "say": "Yes."} for value in examples("Values")]
    rules += [{"do": effect, "say": "Done."} for effect in examples("Effects")]
    rules += [{"say": text} for text in examples("Text")]
    rules += [{"do": effect, "say": "Done."} for effect in re.findall(r"`(\w+ \w+\[.*?)`", PAGE)]
    assert len(load(rules=rules).spec.rules) == len(rules)
