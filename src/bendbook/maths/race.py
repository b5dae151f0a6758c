"""The activations race on handwritten digits, on equal terms."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from bendbook.maths.activations import Activation, Array
from bendbook.maths.depth import Initialisation
from bendbook.maths.digits import CLASSES, load_digits
from bendbook.maths.network import untrained
from bendbook.maths.seeds import generator
from bendbook.maths.training import accuracy, cross_entropy, draw_batches, train

Results = dict[Activation, Array]
"""Each entrant's held-out accuracy, run by run."""

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Rules:
    width: int
    training: int
    """So many images are learned from; the rest are held out."""
    steps: int
    batch: int
    rate: float
    runs: int


def race(entrants: Mapping[Activation, Initialisation], layers: int, rules: Rules) -> Results:
    return {
        activation: np.array([_run(activation, rule, layers, rules, n) for n in range(rules.runs)])
        for activation, rule in entrants.items()
    }


def _run(
    activation: Activation, initialisation: Initialisation, layers: int, rules: Rules, seed: int
) -> float:
    images, labels = load_digits()
    # The split and the batches are drawn before the weights, so that every entrant shares them.
    random = generator(seed)
    seen, unseen = np.split(random.permutation(len(images)), [rules.training])
    batches = draw_batches(random, len(seen), rules.steps, rules.batch)
    images = images - images[seen].mean(axis=0)
    widths = [images.shape[1], *[rules.width] * layers, CLASSES]
    network = untrained(widths, activation, initialisation, random)
    train(network, images[seen], labels[seen], cross_entropy, batches, rules.rate)
    return accuracy(network, images[unseen], labels[unseen])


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
