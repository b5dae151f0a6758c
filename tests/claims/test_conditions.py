"""A claim passes only if it could have failed, and checking it changes nothing."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pytest

from bendbook.expressions.evaluation import outcome

NAMES = {
    "np": np,
    "runs": {"relu": 0.10, "tanh": 0.95},
    "errors": np.array([0.9, 0.8]),
    "lost": float("nan"),
    "losses": np.array([0.5, np.nan]),
    "x": 0.5,
    "ok": True,
}


@pytest.mark.parametrize(
    ("condition", "cause"),
    [
        ('all(v > 0.9 for k, v in runs.items() if k == "ReLU")', "selects nothing"),
        ('not any([v > 0.9 for k, v in runs.items() if k == "ReLU"])', "selects nothing"),
        ('sum(v < 0.9 for k, v in runs.items() if k == "ReLU") == 0', "selects nothing"),
        ("all(all(v > 0 for v in errors[i:]) for i in range(3))", "selects nothing"),
        ("(errors[5:] < 0.01).all()", "empty"),
        ("np.allclose(errors[5:], 7)", "empty"),
        ("x not in list(errors[5:])", "empty"),
        ("max(errors[5:], default=0) < 1", "empty"),
        ("np.sum(errors[5:]) < 1", "empty"),
        ("errors[5:].sum(axis=0) < 1", "empty"),
        ("sum(list(errors[5:])) < 1", "empty"),
        ("not lost > 10", "NaN"),
        ("lost != 3", "NaN"),
        ("not (losses > 10).any()", "NaN"),
        ("(losses > 10).sum() == 0", "NaN"),
        ("max(x, lost) < 1", "NaN"),
        ("[x, lost] != [1, 2]", "NaN"),
        ("not np.allclose(losses, 3)", "NaN"),
        ('bool(runs["relu"] - runs["tanh"])', "no comparison"),
        ("x > 1 or ok", "no comparison"),
        ("all(errors)", "no comparison"),
        ("bool([x > 1])", "no comparison"),
        ("bool(~(x < 1))", "no comparison"),
        ("True if ok else x > 1", "no comparison"),
        ("x > 1 or 1 < 2", "1 < 2"),
        ("x < 1 and not 2 < 1", "2 < 1"),
        ("x < 1 < 2", "1 < 2"),
        ("any([x > 1, x == x])", "x == x"),
        ("np.allclose(x, x)", "checks nothing"),
        ("all(k > 0 for k in (1, 2))", "checks nothing"),
        ("x > 1 or x <= 1", "always true"),
    ],
)
def test_a_condition_that_could_not_fail(check, condition, cause):
    (problem,) = check(f"{{holds}}`it wins <{condition}>`", **NAMES)
    assert cause in problem.message


@pytest.mark.parametrize(
    ("condition", "shown"),
    [
        ('runs["tanh"] > 2 * runs["relu"]', "True (0.95 > 0.2)"),
        ("0 < x / 3 <= 1", "True (0 < 0.1667 ≤ 1)"),
        ("0 < x < 0.25", "False (0 < 0.5 ≥ 0.25)"),
        ("not x > 10", "True (0.5 ≤ 10)"),
        ("x + 1e-6 > x", "True (0.500001 > 0.5)"),
        ("x > 1 or x < 0.6", "True (0.5 ≤ 1; 0.5 < 0.6)"),
        ("((errors > x) & (errors < 1)).all()", "True ([0.9, 0.8] > 0.5; [0.9, 0.8] < 1)"),
        ('all(v > x for k, v in runs.items() if k != "relu")', "True (0.95 > 0.5)"),
        ("np.all(v > x for v in runs.values())", "False (0.1 ≤ 0.5; 0.95 > 0.5)"),
        ("np.allclose(errors, 0.85, atol=0.1)", "True ([0.9, 0.8] ≈ 0.85)"),
        ("len([v for v in errors if v > 1]) == 0", "True (0 = 0)"),
        ("sum(1 for v in errors if v > 1) == 0", "True (0 = 0)"),
        ("errors.sum() > sum([x, x])", "True (1.7 > 1)"),
        ('max(runs, key=runs.get) == "tanh"', "True ('tanh' = 'tanh')"),
    ],
)
def test_a_condition_shows_what_it_compared(check, condition, shown):
    assert outcome(condition, dict(NAMES))["shown"] == shown
    problems = check(f"{{holds}}`it wins <{condition}>`", **NAMES)
    assert [shown in each.message for each in problems] == [True] * shown.startswith("False")


CELL = """
import random, numpy as np
scores, table, values = [3, 5, 9], {"a": [1]}, np.array([2.0, 1.0])
rng, old, dice = np.random.default_rng(0), np.random.RandomState(0), random.Random(0)
steps, pairs, lazy = iter([1, 2]), zip([1], [2]), (k for k in (1, 2))
count = 0
def draw(): return rng.random()
def tick():
    global count
    count += 1
    return count
class Model:
    def __init__(self): self._steps = 0
    def fit(self):
        self._steps += 1
        return self._steps
    def noise(self): return draw()
model = Model()
"""


@pytest.mark.parametrize(
    ("expression", "changed"),
    [
        ("scores.pop()", "scores"),
        ('table["a"].pop()', "table"),
        ("np.negative(values, out=values)[0]", "values"),
        ("rng.random() < 1", "rng"),
        ("old.rand()", "old"),
        ("dice.random()", "dice"),
        ("np.random.rand()", "np.random"),
        ("random.random()", "random"),
        ("next(steps)", "steps"),
        ("len([*pairs])", "pairs"),
        ("sum(lazy)", "lazy"),
        ("draw()", "draw"),
        ("tick()", "tick"),
        ("model.fit()", "model"),
        ("model.noise()", "model"),
    ],
)
def test_a_claim_that_changes_the_page_is_refused(expression, changed):
    page = {"__name__": "__main__"}
    exec(CELL, page)
    cause = outcome(expression, page)["refusal"].partition(",")[0]
    assert cause.startswith("changes") and changed in cause


@dataclass
class Result:
    scores: list

    @cached_property
    def best(self):
        return max(self.scores)


@pytest.mark.parametrize(
    "expression",
    ["abs(result.best)", "sorted(result.scores)[-1]", "9 + np.random.default_rng(0).integers(1)"],
)
def test_reading_and_caching_change_nothing(expression):
    page = {"np": np, "result": Result([9.0, 3.0])}
    assert outcome(expression, page)["value"] == 9


@pytest.mark.parametrize(
    "expression",
    [
        "100 * next_cell(x)",
        "round(next_cell(x), 1)",
        "next_cell(x) - float(x)",
        "next_cell(next_cell(x))",
        "next_cell(x, x)",
    ],
)
def test_next_cell_must_enclose_the_whole_expression(check, expression):
    (problem,) = check(f"{{num}}`0.5 <{expression}>`", x=0.5)
    assert "next_cell must enclose the whole" in problem.message
