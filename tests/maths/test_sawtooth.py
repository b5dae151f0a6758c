import numpy as np
import pytest

from bendbook.maths.experiments.sawtooth import count_pieces, sawtooth


@pytest.mark.parametrize("layers", [1, 2, 5, 10])
def test_folding_gives_the_triangle_wave(layers):
    x = np.linspace(0, 1, 997)
    teeth = 2 ** (layers - 1) * x
    np.testing.assert_allclose(sawtooth(x, layers), 2 * abs(teeth - teeth.round()), atol=1e-12)


def test_each_layer_doubles_the_pieces():
    assert [count_pieces(layers) for layers in (0, 1, 2, 3, 16)] == [1, 2, 4, 8, 65536]
