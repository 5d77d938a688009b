import pytest

import fuzz


@pytest.mark.parametrize("target", fuzz.TARGETS, ids=lambda target: target.__name__)
def test_damaged_input_is_read_or_refused(target):
    were_read = [fuzz.attempt(target, seed) for seed in range(30 if target is fuzz.kernels else 300)]
    assert sum(were_read) > len(were_read) / 20
