"""Numbered practice sheets: small networks that can be worked out by hand."""

from random import Random

import numpy as np

from bendbook.maths.activations import RELU, STEP, TANH
from bendbook.maths.experiments.xor import Neuron, Wiring
from bendbook.maths.once import once

SHEETS = 60
DECIMALS = 3
_BENDS = (RELU, STEP, TANH)
_WEIGHTS = (-2, -1, 1, 2, 3)
_BIASES = (-2, -1.5, -1, -0.5, 0.5, 1, 1.5)


def sheet(number: int) -> Wiring:
    """Sheet 1, 2, 3, … is the same in print, on the site and in every release."""
    # Readers' answers are kept by this number. Python promises random() for ever; NumPy does not.
    random = Random(number).random

    def neuron() -> Neuron:
        return Neuron(*(of[int(random() * len(of))] for of in (_WEIGHTS, _WEIGHTS, _BIASES)))

    while True:
        wiring = Wiring(neuron(), neuron(), neuron(), _BENDS[(number - 1) % len(_BENDS)])
        if _is_worth_working(wiring):
            return wiring


@once
def every_sheet() -> list[Wiring]:
    return [sheet(number + 1) for number in range(SHEETS)]


def _is_worth_working(wiring: Wiring) -> bool:
    sums, outputs, final = wiring.hidden_sums(), wiring.hidden_outputs(), wiring.sums()
    by_hand = wiring.output.sums(outputs.round(DECIMALS))
    return bool(
        # Both hidden neurons meet the bend, each in its own way, and so does the output neuron.
        (sums.min(axis=0) < 0).all()
        and (sums.max(axis=0) > 0).all()
        and ((sums[:, 0] > 0) != (sums[:, 1] > 0)).any()
        and final.min() < -0.01 < 0.01 < final.max()
        and np.abs(sums).max() <= 3
        # Rounding on the way changes neither a digit of the solution nor an answer.
        and np.allclose(by_hand, final.round(DECIMALS), rtol=0, atol=1e-9)
        and (wiring.activation is not TANH or np.abs(final).min() > 0.01)
    )
