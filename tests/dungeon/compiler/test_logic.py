from hypothesis import given
from hypothesis import strategies as st

from dungeon.compiler.logic import Variable, all_of, any_of, assume, at_most, holds, negate

VARIABLES = [Variable("a", "a", 0, 2, 1), Variable("b", "b", 1, 3, 6), Variable("c", "c", 3, 2, 8)]
STATES = {a | b << 1 | c << 3 for a in range(2) for b in range(3) for c in range(2)}


def joined(parts):
    """Pairs of a condition and the states in which it should hold."""
    some = st.lists(parts, max_size=4)

    def counting(build, passes):
        return some.map(
            lambda ps: (
                build([c for c, _ in ps]),
                {s for s in STATES if passes(sum(s in true for _, true in ps), len(ps))},
            )
        )

    return st.one_of(
        parts.map(lambda part: (negate(part[0]), STATES - part[1])),
        counting(lambda cs: all_of(*cs), lambda n, of: n == of),
        counting(lambda cs: any_of(*cs), lambda n, of: n > 0),
        counting(lambda cs: at_most(1, cs), lambda n, of: n <= 1),
    )


tests = st.builds(
    lambda v, values: (
        v.among(n for n in values if n < v.size),
        {s for s in STATES if v.get(s) in values},
    ),
    st.sampled_from(VARIABLES),
    st.sets(st.integers(0, 2)),
)


@given(st.recursive(tests, joined), st.sampled_from(VARIABLES), st.integers(0, 1))
def test_simplifying_never_changes_a_conditions_meaning(formula, variable, value):
    condition, true_in = formula
    assert {state for state in STATES if holds(condition, state)} == true_in
    known = {state for state in STATES if variable.get(state) == value}
    rest = assume(condition, variable.mask, value << variable.offset)
    assert {state for state in known if holds(rest, state)} == true_in & known
