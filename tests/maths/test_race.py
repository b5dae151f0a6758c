from dataclasses import replace

import numpy as np
import pytest

from bendbook.maths.activations import RELU, TANH
from bendbook.maths.datasets import jolted, load_digits
from bendbook.maths.experiments import exam
from bendbook.maths.experiments.exam import Rules
from bendbook.maths.experiments.race import heat, lead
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
    monkeypatch.setattr(exam, "train", lambda _, x, *rest: lessons.append(x[rest[-1]]))
    monkeypatch.setattr(exam, "side_by_side", lambda _: lambda x: exams.append(x) or x)
    heat({RELU: he, TANH: glorot}, 2, RULES)
    homework, other_entrants = lessons
    assert np.array_equal(homework, other_entrants)
    assert not np.array_equal(homework[:, 0], homework[:, 1])
    for run, unseen in enumerate(exams[0]):
        assert len(unseen) == 797
        assert not set(map(bytes, homework[:, run].reshape(-1, 64))) & set(map(bytes, unseen))


def test_a_jolt_moves_an_image_by_one_pixel_at_most():
    dot = np.zeros((8, 8))
    dot[3, 5] = 1
    moved = jolted(np.tile(dot.ravel(), (200, 1)), np.random.default_rng(0))
    assert (moved.sum(axis=1) == 1).all()
    places = {divmod(int(at), 8) for at in moved.argmax(axis=1)}
    assert places == {(y, x) for y in (2, 3, 4) for x in (4, 5, 6)}


@pytest.mark.parametrize(("runs", "tabulated"), [(2, 12.706), (5, 2.776), (31, 2.042)])
def test_the_interval_is_students(runs, tabulated):
    theirs = np.random.default_rng(0).normal(size=runs)
    mean, margin = lead(theirs + np.arange(runs), theirs)
    assert mean == pytest.approx((runs - 1) / 2)
    assert margin == pytest.approx(tabulated * np.sqrt((runs + 1) / 12), rel=1e-3)
