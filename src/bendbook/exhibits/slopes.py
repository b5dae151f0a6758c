"""What a slope is, how slopes multiply, and where the three classic functions have none."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from bendbook.exhibits import style
from bendbook.exhibits.diagram import arrow, box, sheet
from bendbook.exhibits.notation import number
from bendbook.maths.activations import RELU, SIGMOID, TANH
from bendbook.maths.experiments.depth import SATURATED
from bendbook.maths.experiments.slopes import START, Chain, road, road_slope


def road_figure(slope_label: str, x_label: str, y_label: str) -> Figure:
    """The loss against the weight, with its tangent before the bottom, on it and after it."""
    figure, panel = style.canvas(2.8)
    x = np.linspace(0, 5.5, 111)
    panel.plot(x, road(x), color=style.BLUE)
    for weight in (START, 3, 4.5):
        height, slope = float(road(weight)), float(road_slope(weight))
        reach = np.array([-0.55, 0.55])
        panel.plot(weight + reach, height + slope * reach, color=style.ORANGE, linestyle="--")
        panel.plot(weight, height, "o", color=style.INK)
        panel.annotate(
            f"{slope_label} {'+' * (slope > 0)}{number(slope)}",
            (weight, height),
            (8, 4) if slope < 0 else (8, -10) if slope > 0 else (0, -17),
            textcoords="offset points",
            ha="left" if slope else "center",
        )
    panel.set(xlabel=x_label, ylabel=y_label, ylim=(-1.5, 9), xlim=(0, 5.7), yticks=[0, 4, 8])
    return figure


def chain_figure(
    chain: Chain, forward: str, backward: str, layer: str, slope: str, weight: str
) -> Figure:
    """The layers in a row over the message, a shrinking bar; `layer` has a {} for its number."""
    figure, panel = sheet(height=2.9, top=5.8)
    stops = np.linspace(0.5, 9.5, len(chain.grads))
    for index, middle in enumerate((stops[:-1] + stops[1:]) / 2):
        box(panel, (middle, 4.4), (2.1, 0.9), layer.format(index + 1), style.BLUE)
        arrow(panel, (middle + 1.05, 2.0), (middle - 1.05, 2.0), style.ORANGE)
        for y, name, factor in ((2.9, slope, chain.slopes), (2.35, weight, chain.weights)):
            panel.text(middle, y, f"× {name} {number(factor[index])}", ha="center", size=9)
    for x, grad in zip(stops, chain.grads[::-1], strict=True):
        arrow(panel, (x - 0.4, 4.4), (x + 0.4, 4.4), style.BLUE)
        panel.bar(x, 2.2 * grad, 0.5, 1.2, color=style.ORANGE)
        panel.text(x, 1.05, number(grad), ha="center", va="top", weight="bold")
    panel.text(0.1, 5.3, forward, color=style.BLUE)
    panel.text(9.9, 0.1, backward, color=style.ORANGE, ha="right")
    return figure


def classics_figure(names: Sequence[str], flat_label: str) -> Figure:
    """Sigmoid, tanh and ReLU, shaded where the slope is a small share of its best."""
    figure, panels = style.canvas(2.5, columns=3, gridspec_kw={"wspace": 0.1})
    x = np.linspace(-6, 6, 241)
    # Each has its own vertical scale, but zero is at the same height in all three.
    for panel, activation, name, top in zip(
        panels, (SIGMOID, TANH, RELU), names, (1, 1, 6), strict=True
    ):
        slopes = activation.slope(x)
        flat = slopes < SATURATED * slopes.max()
        limit = 1.2 * top
        zones = panel.fill_between(x, -limit, limit, flat, color=style.MUTED, alpha=0.16, lw=0)
        panel.plot(x, activation.value(x), zorder=3, **style.LINES[activation.name])
        style.cross_at_zero(panel)
        panel.set(title=name, xlim=(-6, 6), ylim=(-limit, limit), xticks=[-4, 4])
        panel.set_yticks([top])
        if activation is TANH:
            panel.plot(0, -1, "_", color=style.MUTED, markersize=5)
            panel.text(0.6, -1, number(-1), color=style.MUTED, size=9, va="center")
        panel.tick_params(labelsize=9, pad=1.5)
    figure.legend([zones], [flat_label], loc="outside lower center")
    return figure
