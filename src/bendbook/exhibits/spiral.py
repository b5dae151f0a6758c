"""The spiral's points over the regions that a network has learned."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from bendbook.exhibits import style
from bendbook.maths.experiments.spiral import Attempt

_CLASSES = [(style.BLUE, "o"), (style.ORANGE, "^")]


def spiral_figure(attempts: Sequence[Attempt], titles: Sequence[str]) -> Figure:
    figure, panels = style.canvas(2.35, columns=len(attempts))
    side = np.linspace(-1.15, 1.15, 70)
    grid = np.dstack(np.meshgrid(side, side))
    for panel, attempt, title in zip(panels, attempts, titles, strict=True):
        scores = attempt.scores(grid.reshape(-1, 2)).reshape(grid.shape[:2])
        colours = [colour for colour, _ in _CLASSES]
        panel.contourf(side, side, scores, [-np.inf, 0, np.inf], colors=colours, alpha=0.13)
        panel.contour(side, side, scores, [0], colors=style.INK, linewidths=1.2)
        for arm, (colour, marker) in enumerate(_CLASSES):
            points = attempt.points[attempt.arms == arm]
            panel.plot(*points.T, marker, color=colour, markersize=3, markeredgewidth=0)
        panel.set(title=title, aspect="equal")
        panel.set_axis_off()
    return figure
