"""The training lab's lessons come out as the text says, whichever seed a reader draws."""

import pytest

from bendbook.maths.experiments import playground
from bendbook.maths.experiments.playground import LESSONS
from labs.test_training_engine import in_node

STORIES = {
    "bend": "straight",
    "vanishing": "faint",
    "dead": "dead",
    "start": "small",
    "rescue": "faint",
}


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_ends_on_its_own_story_for_nine_seeds_in_ten(lesson):
    fails, learns = (
        in_node([(settings, "rings", seed, playground.EPOCHS) for seed in range(1, 11)])
        for settings in LESSONS[lesson]
    )
    endings = [
        (a["accuracy"] < 0.8, a["remark"].get("key"), b["accuracy"] > 0.9, b["remark"])
        for a, b in zip(fails, learns, strict=True)
    ]
    assert endings.count((True, STORIES[lesson], True, {})) >= 9, endings
