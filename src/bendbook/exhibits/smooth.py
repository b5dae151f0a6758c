"""The relatives of ReLU, each beside its slope."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from bendbook.exhibits import style
from bendbook.exhibits.notation import number
from bendbook.exhibits.table import Table
from bendbook.maths.activations import RELU, Activation, normal_cdf, sigmoid, step
from bendbook.maths.experiments.smooth import swiglu, swiglu_slopes

# Two halves, so that a jump at zero is drawn as a gap and not as a steep line.
_X = np.concatenate([np.linspace(-4, 0, 60), [np.nan], np.linspace(1e-9, 3, 45)])


def relatives_figure(names: Mapping[Activation, str], *, value: str, slope: str) -> Figure:
    """A row for each activation: its value and its slope, with ReLU's behind them."""
    figure, rows = style.canvas(
        0.5 + 1.3 * len(names), len(names), 2, sharex=True, sharey="col", squeeze=False
    )
    behind = {"color": style.LINES["relu"]["color"], "linewidth": 1, "linestyle": "--"}
    for (left, right), (activation, name) in zip(rows, names.items(), strict=True):
        line = style.alone(activation.name)
        for panel, ours, relu in [
            (left, activation.value, RELU.value),
            (right, activation.slope, RELU.slope),
        ]:
            panel.axvline(0, color=style.RULE, linewidth=0.8)
            panel.plot(_X, relu(_X), **behind)
            panel.plot(_X, ours(_X), **line)
        left.text(-3.8, 2.3, name, color=line["color"], weight="bold")
        left.text(-3.8, 0.2, "ReLU", color=behind["color"])
        left.set(ylim=(-1.2, 3), yticks=[-1, 0, 1, 2, 3], xticks=[-4, -2, 0, 2])
        right.set(ylim=(-0.25, 1.25), yticks=[0, 0.5, 1])
    for column, title in enumerate([value, slope]):
        rows[0, column].set_title(title)
        rows[-1, column].set_xlabel("x")
    return figure


def values_table(
    functions: Mapping[str, Callable[[float], np.ndarray]],
    inputs: Sequence[float] = (-3, -1, 0, 1, 3),
) -> Table:
    rows = [
        [name, *(number(float(function(x)), 2) for x in inputs)]
        for name, function in functions.items()
    ]
    return Table(["$x$", *map(number, inputs)], rows)


def dimmer_figure(*, y_label: str) -> Figure:
    """The share of its input that each of ReLU, GELU and SiLU lets through."""
    figure, panel = style.canvas(2.6)
    for key, share, name, place in [
        ("relu", step, "ReLU", (0.05, 1.04)),
        ("gelu", normal_cdf, "GELU", (-0.9, 0.06)),
        ("silu", sigmoid, "SiLU", (1.4, 0.68)),
    ]:
        panel.plot(_X, share(_X), **style.LINES[key])
        panel.text(*place, name, color=style.LINES[key]["color"])
    panel.set(xlabel="x", ylabel=y_label, ylim=(-0.05, 1.15), yticks=[0, 0.5, 1])
    return figure


def gate_figure(*, value: str, slope: str, x_label: str) -> Figure:
    """A SwiGLU unit against its gate a, for three values of its content b."""
    figure, (left, right) = style.canvas(2.9, 1, 2, sharex=True)
    gate = np.linspace(-4, 3, 90)
    for content, colour, dashes in [
        (2, style.BLUE, "-"),
        (1, style.GREEN, "-."),
        (-1, style.RED, "--"),
    ]:
        curves = swiglu(gate, content), swiglu_slopes(gate, content)[0]
        for panel, curve in zip((left, right), curves, strict=True):
            panel.plot(gate, curve, color=colour, linestyle=dashes)
            panel.text(3.2, curve[-1], f"b = {number(content)}", color=colour, va="center")
    for panel, title in [(left, value), (right, slope)]:
        panel.axhline(0, color=style.RULE, linewidth=0.8, zorder=0)
        panel.set(title=title, xlabel=x_label, xlim=(-4, 3), xticks=[-4, -2, 0, 2])
    return figure
