from random import Random

import pytest
from lark import UnexpectedInput

from dungeon.language.syntax import Mistake, Node, _parser, parse_effects, parse_value

VALUES = ["a-1 is not else", "x.n + 2 * -1", "t[a, b].c >= (3 - n) % 2", "if a in b then 1 else é_"]
EFFECTS = ["set a to b, win", "if not a here then (add -1 to n; move x beside y) else lose"]
SLIPS = [*"-.(),=!?1x\n ", "1234567890", "²", "٣", " and ", " to ", "<=", "NOT "]


def plain(tree):
    if isinstance(tree, Node):
        return tree.kind, tree.depth, [plain(part) for part in tree.parts]
    return str(tree), tree.start_pos


@pytest.mark.parametrize(("start", "texts"), [("value", VALUES), ("effects", EFFECTS)])
def test_parsing_by_shape_gives_what_the_grammar_does_on_the_text_itself(start, texts):
    chance, read = Random(0), 0
    parse = parse_value if start == "value" else lambda text: parse_effects(text)[-1]
    for _ in range(300):
        text = chance.choice(texts)
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(SLIPS) + text[at + chance.randrange(2) :]
        try:
            tree = _parser().parse(text.lower(), start=start)
        except UnexpectedInput as error:
            with pytest.raises(Mistake) as refused:
                parse(text)
            is_short = "ends too soon" in str(refused.value)
            assert refused.value.offset == (len(text) if is_short else error.pos_in_stream), text
        else:
            assert plain(parse(text)) == plain(tree if start == "value" else tree.parts[-1])
            read += 1
    assert 50 < read < 250
