"""The activations race on handwritten digits, on equal terms."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from bendbook.maths import Array
from bendbook.maths.activations import (
    ELU,
    GELU,
    IDENTITY,
    LEAKY_RELU,
    RELU,
    SIGMOID,
    SILU,
    TANH,
    Activation,
)
from bendbook.maths.datasets import load_digits
from bendbook.maths.experiments.exam import Exam, Rules
from bendbook.maths.initialisation import Initialisation, glorot, he
from bendbook.maths.once import once
from bendbook.maths.optimisers import Adam

Heat = dict[Activation, Array]
"""Each entrant's held-out accuracy, run by run."""

CONFIDENCE = 0.95


RULES = Rules(width=32, training=1200, steps=200, batch=32, rate=0.015, runs=5)
LONGER = replace(RULES, steps=4 * RULES.steps)
ROOMY = Rules(width=64, training=1200, steps=600, batch=64, rate=0.02, runs=5)
JOLTED = replace(ROOMY, jolts=True)
SHALLOW_LAYERS, DEEP_LAYERS = 1, 8
ENTRANTS: dict[Activation, Initialisation] = {
    **dict.fromkeys([IDENTITY, SIGMOID, TANH], glorot),
    **dict.fromkeys([RELU, LEAKY_RELU, ELU, GELU, SILU], he),
}


@dataclass(frozen=True)
class Result:
    shallow: Heat
    deep: Heat
    patient: Heat
    """The shallow sigmoid and ReLU, trained for longer."""
    held_out: int

    @property
    def means(self) -> list[dict[Activation, float]]:
        """Of each entrant's runs: shallow, deep, patient."""
        return [_means(heat) for heat in (self.shallow, self.deep, self.patient)]

    @property
    def leads(self) -> list[tuple[float, float]]:
        """Every other entrant's `lead` over ReLU, shallow and then deep."""
        heats = self.shallow, self.deep
        return [lead(heat[each], heat[RELU]) for heat in heats for each in heat if each != RELU]

    @property
    def shallow_pack(self) -> Array:
        """The mean accuracy of each entrant but the sigmoid."""
        return _pack(self.shallow)

    @property
    def deep_pack(self) -> Array:
        return _pack(self.deep)

    @property
    def smooth_lead(self) -> float:
        """How far ELU, GELU and SiLU are ahead of ReLU in the deep heat, on average."""
        return float(np.mean([self.deep[each] - self.deep[RELU] for each in (ELU, GELU, SILU)]))


def _means(results: Heat) -> dict[Activation, float]:
    return {entrant: float(runs.mean()) for entrant, runs in results.items()}


def _pack(results: Heat) -> Array:
    return np.array([mean for entrant, mean in _means(results).items() if entrant != SIGMOID])


@once
def run() -> Result:
    return Result(
        shallow=heat(ENTRANTS, SHALLOW_LAYERS, RULES),
        deep=heat(ENTRANTS, DEEP_LAYERS, RULES),
        patient=heat({SIGMOID: glorot, RELU: he}, SHALLOW_LAYERS, LONGER),
        held_out=len(load_digits()[1]) - RULES.training,
    )


@once
def duel() -> list[Heat]:
    """No activation against ReLU: on the digits as they are, then on the same digits jolted."""
    return [heat({IDENTITY: glorot, RELU: he}, SHALLOW_LAYERS, each) for each in (ROOMY, JOLTED)]


def heat(entrants: Mapping[Activation, Initialisation], layers: int, rules: Rules) -> Heat:
    results = {}
    for activation, initialisation in entrants.items():
        exam = Exam(rules)
        network = exam.entrant(activation, initialisation, layers)
        exam.study(network, Adam())
        results[activation] = exam.marks(network)
    return results


def lead(ours: Array, theirs: Array) -> tuple[float, float]:
    """The mean difference between paired runs, and the half-width of its Student interval."""
    differences = ours - theirs
    standard_error = differences.std(ddof=1) / math.sqrt(len(differences))
    return float(differences.mean()), float(_student(len(differences) - 1) * standard_error)


def _student(freedom: int) -> float:
    """The t that |T| stays under with probability CONFIDENCE."""
    # With t = √freedom · tan θ, the density of θ is proportional to cos θ to the freedom − 1.
    edges = np.linspace(0, math.pi / 2, 10_001)
    areas = np.cumsum(np.cos((edges[:-1] + edges[1:]) / 2) ** (freedom - 1))
    return math.sqrt(freedom) * math.tan(np.interp(CONFIDENCE, areas / areas[-1], edges[1:]))
