from contextlib import contextmanager

import pytest

from sonharf.errors import RefusedError


@contextmanager
def refused(reason, choices=()):
    with pytest.raises(RefusedError) as caught:
        yield
    assert (caught.value.reason, tuple(caught.value.details or ())) == (reason, tuple(choices))
