"""The sawtooth that folding makes, layer by layer."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from bendbook.exhibits import style
from bendbook.exhibits.notation import grouped
from bendbook.exhibits.table import Table
from bendbook.maths.experiments.sawtooth import count_pieces, count_units, sawtooth


def sawtooth_figure(depths: Sequence[int] = (1, 2, 3, 4), *, layers: str) -> Figure:
    figure, rows = style.canvas(0.5 + 0.8 * len(depths), len(depths), sharex=True, squeeze=False)
    for panel, depth in zip(rows[:, 0], depths, strict=True):
        corners = np.linspace(0, 1, 2**depth + 1)
        panel.plot(corners, sawtooth(corners, depth), **style.LINES["relu"])
        panel.set(yticks=[0, 1], ylim=(-0.1, 1.1), xticks=np.linspace(0, 1, 5))
        panel.set_ylabel(f"{layers}: {depth}", rotation=0, ha="right", va="center")
    rows[-1, 0].set_xlabel("x")
    return figure


def pieces_table(headings: Sequence[str], depths: Sequence[int] = (2, 3, 4, 6, 10, 16)) -> Table:
    """Layers, straight pieces, units used, and the fewest units that one layer would need."""
    pieces = {depth: count_pieces(depth) for depth in depths}
    rows = [[depth, count, count_units(depth), count - 1] for depth, count in pieces.items()]
    return Table(headings, [[*map(grouped, row)] for row in rows], text_columns=0)
