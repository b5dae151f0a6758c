"""Boxes and arrows, for figures that are drawings and not plots."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch, FancyBboxPatch

from bendbook.exhibits import style

Point = tuple[float, float]


def sheet(height: float, top: float) -> tuple[Figure, Axes]:
    """A blank figure whose coordinates run from 0 to 10 across and from 0 to `top` upwards."""
    figure, panel = style.canvas(height)
    panel.set(xlim=(0, 10), ylim=(0, top))
    panel.set_axis_off()
    return figure, panel


def box(panel: Axes, centre: Point, sides: Point, text: str, colour: str, size: int = 10) -> None:
    corner = (centre[0] - sides[0] / 2, centre[1] - sides[1] / 2)
    shape = "round,pad=0,rounding_size=0.15"
    panel.add_patch(
        FancyBboxPatch(corner, *sides, shape, facecolor=(colour, 0.1), edgecolor=colour)
    )
    panel.text(*centre, text, size=size, ha="center", va="center")


def arrow(panel: Axes, tail: Point, head: Point, colour: str = style.MUTED) -> None:
    panel.add_patch(
        FancyArrowPatch(
            tail, head, arrowstyle="-|>", mutation_scale=11, color=colour, shrinkA=0, shrinkB=0
        )
    )
