"""Linear after linear: machines in a row, and a grid sent through two layers."""

import math
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from bendbook.exhibits import style
from bendbook.exhibits.diagram import arrow, box, sheet
from bendbook.exhibits.notation import number
from bendbook.maths.activations import IDENTITY, TANH
from bendbook.maths.experiments import collapse


def machines_figure(gains: Sequence[float], value: float, titles: Sequence[str]) -> Figure:
    figure, panel = sheet(height=2.1, top=4.2)
    for y, row, title in zip((2.9, 0.7), (gains, [math.prod(gains)]), titles, strict=True):
        panel.text(0.1, y + 0.85, title, color=style.MUTED)
        _row_of_machines(panel, y, row, value)
    return figure


def _row_of_machines(panel: Axes, y: float, gains: Sequence[float], value: float) -> None:
    left, right = 0.5, 9.5
    stride = (right - left) / len(gains)
    for index in range(len(gains) + 1):
        passing = number(value * math.prod(gains[:index]))
        panel.text(left + index * stride, y, passing, size=14, ha="center", va="center")
    for index, gain in enumerate(gains):
        middle, half_width = left + (index + 0.5) * stride, stride / 2 - 1.4
        box(panel, (middle, y), (2 * half_width, 1.1), f"× {number(gain)}", style.BLUE, size=14)
        arrow(panel, (middle - stride / 2 + 0.4, y), (middle - half_width - 0.1, y))
        arrow(panel, (middle + half_width + 0.1, y), (middle + stride / 2 - 0.45, y))


def grid_figure(titles: Sequence[str]) -> Figure:
    """The grid as it enters, after two bare layers, and with tanh between them."""
    figure, panels = style.canvas(1.9, columns=3)
    lines = collapse.grid_lines()
    views = [lines, collapse.two_layers(lines, IDENTITY), collapse.two_layers(lines, TANH)]
    for panel, view, title in zip(panels, views, titles, strict=True):
        horizontal, vertical = view.reshape(2, -1, *view.shape[1:])
        panel.plot(*horizontal.T, color=style.BLUE, linewidth=1.2)
        panel.plot(*vertical.T, color=style.ORANGE, linewidth=1.2, linestyle=(0, (4, 1)))
        panel.set_title(title)
        panel.set_aspect("equal", adjustable="datalim")
        panel.set_axis_off()
    return figure
