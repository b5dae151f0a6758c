"""The morals of the race on the digits, under other seeds, steps, rates, scales and widths."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pytest

from bendbook.maths.activations import ELU, GELU, IDENTITY, RELU, SIGMOID, SILU, TANH
from bendbook.maths.experiments import race
from morals import weekly


class Attack(NamedTuple):
    """What multiplies the book's steps, and the rate and scale that the search chose."""

    steps: int = 1
    rate: float = 1
    scale: float = 1
    width: int = 32


ATTACKS = [
    pytest.param(Attack(), id="other seeds"),
    pytest.param(Attack(rate=0.5), id="half the rate", marks=weekly),
    pytest.param(Attack(scale=0.8), id="smaller weights", marks=weekly),
    pytest.param(Attack(width=64, rate=0.5), id="wider", marks=weekly),
]
LONGER = pytest.param(Attack(steps=5), id="five times the steps", marks=weekly)


@pytest.fixture(autouse=True)
def other_seeds(monkeypatch):
    monkeypatch.setenv("BENDBOOK_SEED_SET", "1")


_trained = {}


def runs(name, activation, attack):
    """The held-out accuracy of three runs, in points."""
    if (key := (name, activation, attack)) not in _trained:
        result = race.results()[name]
        steps, chosen = attack.steps * result.race.training.steps, result.entries[activation]
        training = replace(result.race.training, steps=steps, width=attack.width, runs=3)
        rate, scale = attack.rate * chosen.rate, attack.scale * chosen.scale
        entry = race.enter(replace(result.race, training=training), activation, rate, scale)
        _trained[key] = 100 * entry.runs
    return _trained[key]


def mean(name, activation, attack):
    return runs(name, activation, attack).mean()


@pytest.mark.parametrize("attack", [*ATTACKS, LONGER])
def test_in_a_shallow_network_the_choice_hardly_matters_and_the_sigmoid_keeps_up(attack):
    means = [
        mean("shallow_short", each, attack) for each in race.INITIALISATIONS if each != IDENTITY
    ]
    assert np.ptp(means) < 1.5


@pytest.mark.parametrize("attack", [*ATTACKS, LONGER])
def test_on_centred_digits_a_linear_network_is_close_behind(attack):
    # The page speaks of a rate that suits it. At half that rate it is undertrained, and 2.6 behind.
    linear = mean("shallow_long", IDENTITY, attack._replace(rate=1))
    assert 0 < mean("shallow_long", RELU, attack) - linear < 2.5


@pytest.mark.parametrize("attack", [*ATTACKS, LONGER, Attack(rate=0.2), Attack(rate=3)])
def test_on_shifted_digits_the_bend_wins_every_run(attack):
    assert runs("shifted", RELU, attack).min() > runs("shifted", IDENTITY, attack).max() + 15


@pytest.mark.parametrize("attack", ATTACKS)
def test_the_deep_sigmoid_is_slower_but_nearly_catches_up(attack):
    early, late = (
        mean(name, RELU, attack) - mean(name, SIGMOID, attack)
        for name in ("deep_short", "deep_long")
    )
    assert early > late
    assert late < 2.5


@pytest.mark.parametrize("attack", [*ATTACKS, Attack(rate=2)])
def test_the_deep_sigmoid_is_much_slower_from_glorots_weights(attack):
    assert mean("unscaled_short", SIGMOID, attack) < mean("deep_short", SIGMOID, attack) - 25


@weekly
def test_from_glorots_weights_adam_goes_on_improving_the_deep_sigmoid():
    longer = mean("unscaled_long", SIGMOID, Attack(steps=5))
    assert longer > mean("unscaled_long", SIGMOID, Attack()) + 10


def gain_from_depth(activation, attack):
    return mean("deep_long", activation, attack) - mean("shallow_long", activation, attack)


@pytest.mark.parametrize("attack", ATTACKS)
@pytest.mark.parametrize("activation", [RELU, TANH], ids=lambda each: each.name)
def test_depth_gains_nothing_on_these_digits(attack, activation):
    assert gain_from_depth(activation, attack) < 0.5


@weekly
def test_with_much_longer_training_the_deep_tanh_gains_a_little():
    assert gain_from_depth(RELU, Attack(steps=5)) < 0.5
    assert 0 < gain_from_depth(TANH, Attack(steps=5)) < 1


def smooth_lead(name, attack):
    smooth = np.mean([mean(name, each, attack) for each in (ELU, GELU, SILU)])
    return smooth - mean(name, RELU, attack)


@pytest.mark.parametrize("attack", ATTACKS)
@pytest.mark.parametrize("name", ["deep_short", pytest.param("deep_long", marks=weekly)])
def test_the_smooth_functions_lead_is_small_but_for_a_short_race_from_smaller_weights(attack, name):
    if name == "deep_short" and attack.scale < 1:
        assert smooth_lead(name, attack) > smooth_lead(name, Attack()) + 0.5
    else:
        assert abs(smooth_lead(name, attack)) < 2.5


@weekly
@pytest.mark.parametrize("name", ["deep_short", "deep_long"])
def test_with_the_chosen_settings_the_smooth_functions_lead_under_other_seeds_too(name):
    recorded = race.results()[name]
    entries = {
        each: race.enter(recorded.race, each, *recorded.entries[each][:2])
        for each in (RELU, TANH, ELU, GELU, SILU)
    }
    result = race.Result(recorded.race, entries)
    lead = result.smooth_leads.mean()
    assert 0 < lead < 0.02
    assert abs(result.means[TANH] - result.means[RELU] - lead) < 0.007
