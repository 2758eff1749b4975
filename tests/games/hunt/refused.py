from contextlib import contextmanager

import pytest

from sonharf.games.hunt.refusals import RefusedError


@contextmanager
def refused(reason, choices=()):
    with pytest.raises(RefusedError) as caught:
        yield
    assert (caught.value.reason, caught.value.choices) == (reason, tuple(choices))
