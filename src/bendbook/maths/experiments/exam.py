"""Learn from some of the digits and be marked on the others, in several runs side by side."""

from dataclasses import dataclass
from itertools import count

import numpy as np

from bendbook.maths import Array
from bendbook.maths.activations import Activation
from bendbook.maths.datasets import CLASSES, jolted, load_digits
from bendbook.maths.initialisation import Initialisation
from bendbook.maths.losses import cross_entropy_grad
from bendbook.maths.network import Network, mlp, side_by_side
from bendbook.maths.optimisers import Optimiser
from bendbook.maths.seeds import generator
from bendbook.maths.training import draw_batches, linear_decay, train


@dataclass(frozen=True)
class Rules:
    width: int
    training: int
    """So many images are learned from; the rest are held out."""
    steps: int
    batch: int
    rate: float
    runs: int
    jolts: bool = False


class Exam:
    """Each array has a row for each run. The same rules give the same images and batches."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._randoms = [generator(seed) for seed in range(rules.runs)]
        self.images, self.labels, self._batches = map(
            np.array, zip(*map(self._draw, self._randoms), strict=True)
        )

    def _draw(self, random: np.random.Generator) -> tuple[Array, np.ndarray, np.ndarray]:
        rules, (images, labels) = self.rules, load_digits()
        order = random.permutation(len(images))
        batches = draw_batches(random, rules.training, rules.steps, rules.batch)
        images = jolted(images[order], random) if rules.jolts else images[order]
        return images - images[: rules.training].mean(axis=0), labels[order], batches

    def entrant(self, activation: Activation, rule: Initialisation, layers: int) -> Network:
        widths = [self.images.shape[-1], *[self.rules.width] * layers, CLASSES]
        return side_by_side([mlp(widths, activation, rule, random) for random in self._randoms])

    def study(self, network: Network, optimiser: Optimiser, steps: slice = slice(None)) -> None:
        # With the runs' images laid end to end, one array of indices picks every run's batch.
        starts = count(0, self.labels.shape[1])
        batches = np.stack(
            [start + own for start, own in zip(starts, self._batches, strict=False)], 1
        )
        rates = linear_decay(self.rules.rate, self.rules.steps)[steps]
        images, labels = np.concatenate(self.images), np.concatenate(self.labels)
        train(network, images, labels, cross_entropy_grad, optimiser, rates, batches[steps])

    def marks(self, network: Network) -> Array:
        """The share of the held-out images that each run reads correctly."""
        unseen = slice(self.rules.training, None)
        return np.mean(network(self.images[:, unseen]).argmax(-1) == self.labels[:, unseen], axis=1)
