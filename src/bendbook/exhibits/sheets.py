"""The parts of a worksheet, and whole practice sheets for the handout."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from bendbook.exhibits.notation import number
from bendbook.exhibits.table import Markdown, Table
from bendbook.exhibits.xor import network_figure, row_names, trace_table
from bendbook.maths.activations import TANH, Activation
from bendbook.maths.experiments.practice import DECIMALS, sheet
from bendbook.maths.experiments.xor import XOR, Wiring

_PRINTED = 6
_SHEET = """
::::::{{worksheet}} {title}
:::{{glue:figure}} {key}
:alt: {alt}
:::

{rule}

{tables}

::::{{solution}}
{solved}
::::
::::::
"""


@dataclass(frozen=True)
class Words:
    """What an edition calls the parts of a sheet."""

    headings: Sequence[str]
    """For the row, then for the columns of `Wiring.trace`."""
    wanted: str
    neurons: Sequence[str]
    bias: str
    cut: str
    bends: Mapping[Activation, str]

    def diagram(self, network: Wiring) -> Figure:
        bend = self.bends[network.activation]
        return network_figure(network, self.neurons, bias=self.bias, cut=self.cut, bend=bend)

    def blank_table(self, with_wanted: bool = False) -> Table:
        blanks = [""] * (len(self.headings) - 1)
        rows = [
            [name, *blanks, *[y] * with_wanted] for name, y in zip(row_names(), XOR, strict=True)
        ]
        return Table([*self.headings, *[self.wanted] * with_wanted], rows)

    def solved_table(self, network: Wiring) -> Table:
        """To three decimals, unless all are exact."""
        is_exact = np.array_equal(network.trace, network.trace.round(DECIMALS))
        return trace_table(self.headings, network, None if is_exact else DECIMALS)


def tanh_table(heading: str, network: Wiring) -> Table:
    """All the values that this sheet needs, but for their signs."""
    sums = np.unique(abs(network.hidden_sums()))
    values = (number(value, DECIMALS if value else None) for value in np.tanh(sums))
    return Table([heading, *map(number, sums)], [["tanh", *values]])


def practice(
    words: Words, *, title: str, alt: str, sum_heading: str, rules: Mapping[Activation, str]
) -> dict[str, Figure | Markdown]:
    """Each diagram, then "practice-sheets", which uses them. `title` and `alt` each have a {}."""
    exhibits: dict[str, Figure | Markdown] = {}
    texts = []
    for count in range(1, _PRINTED + 1):
        network, key = sheet(count), f"fig-practice-{count}"
        exhibits[key] = words.diagram(network)
        tables = [tanh_table(sum_heading, network)] * (network.activation is TANH)
        neurons = zip(words.neurons, np.reshape(network.weights, (-1, 3)), strict=True)
        weights = (
            f"{name}: {number(a)}, {number(b)}, {words.bias} {number(c)}"
            for name, (a, b, c) in neurons
        )
        texts.append(
            _SHEET.format(
                title=title.format(count),
                key=key,
                alt=alt.format("; ".join(weights)),
                rule=rules[network.activation],
                tables="\n\n".join(
                    each._repr_markdown_() for each in [*tables, words.blank_table()]
                ),
                solved=words.solved_table(network)._repr_markdown_(),
            )
        )
    return exhibits | {"practice-sheets": Markdown("".join(texts))}
