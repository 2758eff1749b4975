"""Room codes, made to be read aloud and copied from another person's screen."""

from random import Random

from sonharf.games.hunt.refusals import Reason, RefusedError

# No look-alikes (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels to spell a rude word with.
CODE_ALPHABET = "CDFHJKMNPRTWXY3479"
CODE_LENGTH = 6


def new_code(random: Random) -> str:
    return "".join(random.choices(CODE_ALPHABET, k=CODE_LENGTH))


def read_code(typed: str) -> str:
    """The code in what someone typed, in any case and with stray spaces or dashes."""
    code = "".join(char for char in typed if char.isalnum()).upper()
    if len(code) != CODE_LENGTH:
        raise RefusedError(Reason.BAD_CODE)
    return code
