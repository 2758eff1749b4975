"""Room codes, made to be read aloud and copied from another person's screen."""

import re
from random import Random

from sonharf.errors import RefusedError
from sonharf.rooms.refusals import RoomRefusal

# No look-alikes (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels to spell a rude word with.
CODE_CHARACTERS = "CDFHJKMNPRTWXY3479"
CODE_LENGTH = 6

_IN_A_LINK = re.compile(r"[?&]room=(\w*)")


def new_code(initials: str, random: Random) -> str:
    rest = random.choices(CODE_CHARACTERS, k=CODE_LENGTH - 1)
    return random.choice(initials) + "".join(rest)


def read_code(typed: str) -> str:
    """The code in a pasted invitation, or typed in any case and with stray spaces or dashes."""
    link = _IN_A_LINK.search(typed)
    code = "".join(filter(str.isalnum, link[1] if link else typed)).upper()
    if len(code) != CODE_LENGTH:
        raise RefusedError(RoomRefusal.BAD_CODE)
    return code
