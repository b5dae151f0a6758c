import builtins
import pickle
from types import SimpleNamespace

from bendbook.maths import activations
from bendbook.maths.once import once


@once
def scaled(x, by=2):
    return x * by


def test_outside_a_build_the_experiment_just_runs():
    assert scaled(3, by=5) == 15


def test_in_a_build_the_build_answers(monkeypatch):
    build = SimpleNamespace(shared=lambda function, *given: (function.__name__, *given))
    monkeypatch.setattr(builtins, "__bendbook__", build, raising=False)
    assert scaled(3, by=5) == ("scaled", (3,), {"by": 5})


def test_a_result_keyed_by_activation_survives_sharing():
    result = {a: a.name for a in vars(activations).values() if type(a) is activations.Activation}
    assert pickle.loads(pickle.dumps(result))[activations.GELU] == "gelu"
