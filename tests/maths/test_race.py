from dataclasses import replace

import numpy as np
import pytest

from bendbook.maths.activations import RELU, TANH
from bendbook.maths.datasets import load_digits
from bendbook.maths.experiments import race
from bendbook.maths.experiments.race import Rules, heat, lead
from bendbook.maths.initialisation import glorot, he

RULES = Rules(width=16, training=1000, steps=100, batch=32, rate=0.02, runs=2)


def test_the_digits_are_the_published_ones():
    images, labels = load_digits()
    assert images.shape == (1797, 64)
    assert (images.min(), images.max()) == (0, 1)
    assert (16 * images[0, :8]).tolist() == [0, 0, 5, 13, 9, 1, 0, 0]
    assert np.bincount(labels).tolist() == [178, 182, 177, 183, 181, 182, 181, 179, 174, 180]


def test_training_is_what_wins_the_race():
    assert heat({RELU: he}, 1, RULES)[RELU].min() > 0.9
    assert heat({RELU: he}, 1, replace(RULES, rate=0))[RELU].max() < 0.3


def test_entrants_share_their_homework_and_never_see_the_exam(monkeypatch):
    lessons, exams = [], []
    monkeypatch.setattr(race, "train", lambda _, x, *rest: lessons.append((x, rest[-1])))
    monkeypatch.setattr(race, "mlp", lambda *_: exams.append)
    monkeypatch.setattr(race, "accuracy", lambda *_: 0)
    heat({RELU: he, TANH: glorot}, 2, RULES)
    first, second_run, other_entrant, _ = lessons
    assert all(map(np.array_equal, first, other_entrant))
    assert not np.array_equal(first[0], second_run[0])
    assert len(exams[0]) == 797
    assert not set(map(bytes, first[0])) & set(map(bytes, exams[0]))


@pytest.mark.parametrize(("runs", "tabulated"), [(2, 12.706), (5, 2.776), (31, 2.042)])
def test_the_interval_is_students(runs, tabulated):
    theirs = np.random.default_rng(0).normal(size=runs)
    mean, margin = lead(theirs + np.arange(runs), theirs)
    assert mean == pytest.approx((runs - 1) / 2)
    assert margin == pytest.approx(tabulated * np.sqrt((runs + 1) / 12), rel=1e-3)
