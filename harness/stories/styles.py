"""dfrotz 2.54, which Debian 12 ships, prints nothing for text in bold, italics or a status line.

That is where Inform puts room names, the score and the ending. No option helps, so the
interpreter's private copy of a story is made to ask for plain text, whatever the version.
"""

import re

# The instruction set_text_style, with a constant or a local variable. As story text these bytes
# would spell such things as "wfz", so they are not met by chance.
_SET_STYLE = re.compile(rb"\xf1[\x7f\xbf][\x01-\x0f]")
_SET_PLAIN = b"\xf1\x7f\x00"


def without_styles(code: bytes) -> bytes:
    if code[0] <= 3:  # these versions have no styles
        return code
    static = int.from_bytes(code[14:16])
    plain = code[:static] + _SET_STYLE.sub(_SET_PLAIN, code[static:])
    checksum = (int.from_bytes(code[28:30]) + sum(plain) - sum(code)) % 0x10000
    return plain[:28] + checksum.to_bytes(2) + plain[30:]
