import numpy as np
import pytest

from bendbook.exhibits import Table


def test_text_goes_left_and_numbers_right():
    table = Table(["name", "$|x|$"], [["a", np.float64(-2)], ["", 3]])
    assert table._repr_markdown_().splitlines() == [
        r"| name | $\|x\|$ |",
        "| :-- | --: |",
        "| a | −2 |",
        "|  | 3 |",
    ]


def test_a_ragged_row_is_refused():
    with pytest.raises(ValueError, match="every row needs 2 cells"):
        Table(["a", "b"], [[1]])._repr_markdown_()
