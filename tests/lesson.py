"""A tiny lesson whose numbers come from its own src/ folder."""

from books import Book

CURVES = """
import math


def sigmoid(x):
    return 1 / (1 + math.exp(-x))
"""

LESSON = r"""
# The gain

```{code-cell} python
:tags: [hide-input]
from curves import sigmoid
from bendbook.exhibits import Table, show
from bendbook.exhibits.style import canvas

gain = sigmoid(1) - sigmoid(0)
figure, axes = canvas()
axes.plot([0, 1], [sigmoid(0), sigmoid(1)])
show("fig-gain", figure)
show("tab-gain", Table(["input", "output"], [[x, sigmoid(x)] for x in (0, 1)]))
```

One step gains {num}`0.23 <gain>`,
that is {num}`twenty-three hundredths <gain>`.

$$
\sigma(1) \simeq \num{0.731}{sigmoid(1)}
$$

::::{level} elementary
:::{glue:figure} fig-gain
:name: fig-gain
:alt: A rising line.

The line starts at {num}`0.50 <sigmoid(0)>`.
:::
::::
::::{level} advanced
:::{table} It ends at {num}`0.73 <sigmoid(1)>`
:name: tab-gain

```{glue:md} tab-gain
:format: myst
```
:::
::::

| input | output |
|---|---|
| two | {num}`0.88 <sigmoid(2)>` |

```{include} _aside.md
```

See {numref}`fig-gain` and {cite:t}`cybenko1989`.
"""

ASIDE = "An aside.\n\nFar out it reaches {num}`0.993 <sigmoid(5)>`.\n"
CLAIMS = 7


def create_lesson(folder, **options):
    pages = {
        "index": "# Home\n\nRead [the lesson](lesson.md).\n",
        "lesson": LESSON,
        "bibliography": "# Bibliography\n\n```{bibliography}\n```\n",
    }
    book = Book.create(folder, pages, **options)
    book.write("src/curves.py", CURVES)
    book.write("book/en/_aside.md", ASIDE)
    return book


def line_of(path, text):
    (number,) = (n for n, line in enumerate(path.read_text("utf-8").split("\n"), 1) if text in line)
    return number
