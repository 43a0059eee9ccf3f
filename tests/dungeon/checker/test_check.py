import pytest

from dungeon.checker.check import check
from tests.support.games import world

WON_BY_JUMPING = "flags: [up-high, other]\nwin: up-high\n"
JUMP = "{when: jump, do: set up-high}"


def found(text):
    return [(problem.kind, problem.message) for problem in check(world(text)).problems]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("unreachable_room", f"rooms: {{hall: {{}}, island: {{}}}}\nrules: [{JUMP}]"),
        ("dead_rule", f"rules: [{JUMP}, {{when: jump, say: Shadowed.}}]"),
        ("dead_rule", f"rules: [{JUMP}, {{when: sing, if: other, say: Never.}}]"),
        ("unnameable_thing", f"things: {{ghost: {{in: hall, hidden: true}}}}\nrules: [{JUMP}]"),
        ("unnameable_thing", f"things: {{vase: {{in: hall, scenery: true}}}}\nrules: [{JUMP}]"),
        ("unclued_secret", "rules: [{when: say plugh, do: set up-high}]"),
        (
            "skipped_puzzle",
            f"rules: [{JUMP}, {{when: sing, do: set other}}]\npuzzles: {{song: {{solved: other}}}}",
        ),
        (
            "dead_end",
            "rules: [{when: jump, if: not other, do: set up-high}, {when: sing, do: set other}]",
        ),
        ("walkthrough", f"rules: [{JUMP}]\nwalkthroughs: {{a: {{commands: [sing]}}}}"),
        ("walkthrough", f"rules: [{JUMP}]\nwalkthroughs: {{a: {{commands: [frob, jump]}}}}"),
        ("walkthrough", f"rules: [{JUMP}]\nwalkthroughs: {{a: {{commands: jump, turns: 2}}}}"),
        ("walkthrough", f"rules: [{JUMP}]\nwalkthroughs: {{a: {{commands: jump, sees: Hi}}}}"),
        ("walkthrough", f"rules: [{JUMP}]\nwalkthroughs: {{a: {{commands: jump, expect: other}}}}"),
    ],
)
def test_each_flaw_is_found_and_nothing_else(kind, text):
    assert [found_kind for found_kind, _ in found(WON_BY_JUMPING + text)] == [kind]


def test_a_room_behind_openings_that_never_line_up_is_unreachable():
    assert found("""
        win: player in drum
        rooms:
          hall: {exits: {north: drum}}
          drum: {rotates: {openings: [north, east], by: crank}, exits: {north: beyond}}
          beyond: {}
        things: {crank: {in: hall, crank: true}}
    """) == [("unreachable_room", "the player can never reach 'beyond'")]


@pytest.mark.parametrize(("where", "kinds"), [("hall", []), ("vault", ["unclued_secret"])])
def test_a_clue_must_come_before_its_use(where, kinds):
    text = f"""
        win: player in vault
        rooms: {{hall: {{exits: {{north: {{to: vault, if: freed}}}}}}, vault: {{}}}}
        things:
          first: {{name: note, in: hall, read: "{{code.1}}"}}
          second: {{name: slate, in: {where}, read: "{{code.2}}"}}
        flags: [freed]
        secrets: {{code: {{digits: 2}}}}
        rules: [{{when: enter code, do: set freed}}]
    """
    assert [kind for kind, _ in found(text)] == kinds


def test_an_unwinnable_world_says_how_far_a_player_gets_and_why():
    [(kind, message)] = found("""
        win: player in vault and player has key
        rooms:
          hall: {exits: {north: porch}}
          porch: {exits: {north: {to: vault, door: gate}}}
          vault: {}
        things:
          gate: {locked_by: key}
          key: {in: vault, portable: true}
    """)
    assert kind == "unwinnable"
    assert "2 of 3 rooms" in message
    assert "north from 'porch' needs 'key', which the player can never hold" in message
    assert "The win needs 'player has key'" in message
