"""The training lab's engine and remarks, run in Node and held to bendbook.maths."""

import json
import os
import random
import shutil
import subprocess
from dataclasses import asdict, replace
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from bendbook.exhibits import labs
from bendbook.maths import activations
from bendbook.maths.experiments import playground
from bendbook.maths.experiments.playground import LABELS, REMEDIES, Settings
from bendbook.maths.losses import binary_cross_entropy_grad, cross_entropy
from bendbook.maths.optimisers import new_optimiser

SETS = playground.datasets()
NAMES = [each.name for each in activations.IN_LAB]


def in_node(cases):
    """Each case is the settings, the data's name, the seed and the number of epochs."""
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Node.js.")
    listed = [{"settings": asdict(a), "data": b, "seed": c, "epochs": d} for a, b, c, d in cases]
    text = json.dumps({"lab": labs.training(), "cases": listed})
    command = ["node", Path(__file__).with_name("training_runs.mjs")]
    return json.loads(subprocess.check_output(command, input=text.encode()))


def network_of(settings, values):
    network = playground.untrained(settings, np.random.default_rng(0))
    ends = np.cumsum([each.size for each in network.parameters])[:-1]
    for array, part in zip(network.parameters, np.split(np.array(values), ends), strict=True):
        array.flat = part
    return network


def test_its_first_steps_are_those_of_the_books_code():
    every = [
        Settings(name, 3, 5, 0.003, optimiser, leak=0.1, remedy=remedy)
        for name, optimiser, remedy in product(NAMES, ["sgd", "adam"], REMEDIES)
    ]
    runs = in_node([(settings, "rings", 7, 2) for settings in every])
    for settings, run in zip(every, runs, strict=True):
        network, stepper = network_of(settings, run["start"]), new_optimiser(settings.optimiser)
        for order in run["orders"]:
            playground.epoch(network, SETS["rings"], np.array(order), stepper, settings.rate)
        ours = np.concatenate([each.ravel() for each in network.parameters])
        assert np.abs(ours - run["start"]).max() > 1e-5, settings
        # Under batch normalisation a bias's gradient is rounding error, which Adam magnifies.
        is_noisy = (settings.optimiser, settings.remedy) == ("adam", "batch_norm")
        tolerance = 1e-7 if is_noisy else 1e-9
        np.testing.assert_allclose(run["end"], ours, 0, tolerance, err_msg=str(settings))

        xs = np.linspace(-playground.REACH, playground.REACH, len(run["firstRow"]))
        row = np.column_stack([xs, np.full_like(xs, playground.REACH)])
        scores = playground.scores_at(network, row, SETS["rings"])
        np.testing.assert_allclose(run["firstRow"], scores, 1e-6, 1e-6, err_msg=str(settings))


def first_gradient(network, points):
    values = network.forward(points)
    grads = network.backward(values, binary_cross_entropy_grad(values[-1], LABELS[:, None]))
    return np.linalg.norm(network.parameter_grads(values, grads)[0])


def flat_units(settings, network, points):
    """For each layer and unit, whether it is dead or, for an S-shaped activation, saturated."""
    bend, slopes = settings.nonlinearity, []
    for layer, x in zip(network.layers, network.forward(points), strict=False):
        if hasattr(layer, "linear"):
            slopes.append(abs(bend.slope(layer.linear.forward(x))))
        elif isinstance(layer, activations.Activation):
            slopes.append(abs(bend.slope(x)))
    if settings.activation in ("step", "sigmoid", "tanh"):
        return np.mean(np.array(slopes) <= labs.training()["saturated"] * bend.slope(0), 1) > 0.5
    return np.all(np.array(slopes) <= 1e-6, axis=1)


def is_true(remark, settings, data, run):
    points, values = SETS[data], remark["values"]
    before, after = (network_of(settings, run[when]) for when in ("start", "end"))

    def near(name, value):
        return values[name] == pytest.approx(value, rel=1e-3, abs=1e-12)

    match remark["key"]:
        case "grown" | "fallen" as key:
            a, b = (cross_entropy(playground.logits(x, points), LABELS) for x in (before, after))
            return near("first", a) and near("loss", b) and (b < a) == (key == "fallen")
        case "straight":
            row = np.array(run["firstRow"])
            return np.abs(np.diff(row, 2)).max() <= 1e-6 * (1 + np.abs(row).max())
        case "small":
            whole = network_of(replace(settings, scale=1), np.divide(run["start"], settings.scale))
            size, full = (first_gradient(each, points) for each in (before, whole))
            return near("size", size) and near("full", full) and size < 1e-3 <= full
        case "faint":
            return near("size", first_gradient(after, points)) and values["size"] < 1e-3
        case "dead" | "saturated":
            return near("share", flat_units(settings, after, points).mean())
        case "dead_layer" | "saturated_layer":
            return flat_units(settings, after, points)[values["layer"] - 1].all()
        case "unbiased":
            shifted = network_of(settings, run["end"])
            for bias in shifted.parameters[1:-1:2]:
                bias += 1
            return data != "spiral" and np.allclose(shifted(points), after(points), atol=1e-4)


@np.errstate(all="ignore")
def test_every_remark_is_true_of_the_same_network_in_python():
    pick = random.Random(0).choice
    cases = [
        (
            Settings(
                pick(NAMES), pick([1, 2, 4, 6]), pick([2, 4, 8]), pick([0.001, 0.03, 1, 10]),
                pick(["sgd", "adam"]), pick(["glorot", "he"]), pick([0.01, 0.1, 1, 10]),
                remedy=pick(["none", *REMEDIES]),
            ),
            pick(list(SETS)), seed, pick([1, 3, 10]),
        )
        for seed in range(1, 250)
    ]  # fmt: skip
    cases += [(Settings("tanh", 6, 1, 0.001, scale=3), "rings", seed, 1) for seed in range(1, 11)]
    too_large = Settings("relu", 6, 8, 0.001, "adam", "he", scale=10)
    cases.append((too_large, "rings", 1, 10))
    runs = in_node(cases)
    for (settings, data, *_), run in zip(cases, runs, strict=True):
        assert not run["remark"] or is_true(run["remark"], settings, data, run), (
            settings,
            run["remark"],
        )
    assert runs[-1]["remark"]["key"] == "fallen"
    assert len({run["remark"].get("key") for run in runs} - {None}) == 10
