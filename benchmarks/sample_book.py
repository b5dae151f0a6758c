"""One generated book, in our notation or in stock Jupyter Book's.

To write a small one: `python benchmarks/sample_book.py FOLDER`.
"""

import random
import sys
from pathlib import Path

import yaml

WORDS_A_PAGE = 900
FORMULAS_A_PAGE = 6
MARKER = "marker"
_VOCABULARY = (
    "the a of layer signal slope curve weight input output bends passes through network learns "
    "flat steep sum unit message keeps loses small large every gradient depth width and with"
).split()

_FRONT_MATTER = """\
---
jupytext: {text_representation: {extension: .md, format_name: myst}}
kernelspec: {name: python3, display_name: Python 3}
---
"""
_CELL = """
```{code-cell} ipython3
:tags: [hide-input]
import matplotlib.pyplot as plt
import numpy as np
%(imports)s

x = np.linspace(-4, 4, 200) + %(number)d / 100
half = 1 / (1 + np.exp(0))
for name, y in (("value", np.tanh(x)), ("slope", 1 - np.tanh(x) ** 2)):
    figure, axes = plt.subplots(figsize=(5, 3))
    axes.plot(x, y)
    show(f"{name}-%(number)d", figure)
    plt.close(figure)
show("table-%(number)d", Table(["x", "tanh"], [[k, float(np.tanh(k))] for k in range(6)]))
```
"""
_OUR_IMPORTS = "from bendbook.exhibits import Table, show"
_STOCK_IMPORTS = """\
from functools import partial
from IPython.display import Markdown
from myst_nb import glue
show = partial(glue, display=False)
def Table(head, rows):
    lines = [head, ["--"] * len(head), *rows]
    return Markdown("\\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines))"""
_EXHIBITS = """
:::{glue:figure} value-%(number)d
:name: value-%(number)d
:alt: A curve.

The value.
:::

:::{glue:figure} slope-%(number)d
:name: slope-%(number)d
:alt: A bump.

The slope.
:::

:::{table} Some values
:name: table-%(number)d

```{glue:md} table-%(number)d
:format: myst
```
:::
"""


def write_book(root: Path, pages: int, stock: bool) -> Path:
    """Returns the page that the benchmark edits."""
    folder = root / "book" / "en"
    folder.mkdir(parents=True)
    names = ["index", *(f"page{number}" for number in range(1, pages))]
    for number, name in enumerate(names):
        (folder / f"{name}.md").write_text(_page(number, stock), "utf-8")
    chapters = [{"file": f"book/en/{name}"} for name in names[1:]]
    toc = {"format": "jb-book", "root": "book/en/index", "chapters": chapters}
    config = {"title": "Sample", "execute": {"execute_notebooks": "cache", "timeout": 120}}
    (root / "_toc.yml").write_text(yaml.safe_dump(toc), "utf-8")
    (root / "_config.yml").write_text(yaml.safe_dump(config), "utf-8")
    return folder / "page5.md"


def _page(number: int, stock: bool) -> str:
    chance = random.Random(number)
    fields = {"number": number, "imports": _STOCK_IMPORTS if stock else _OUR_IMPORTS}
    half = "0.50" if stock else "{num}`0.50 <half>`"
    parts = [_FRONT_MATTER, f"# Page {''.join(chr(97 + int(d)) for d in str(number))}\n"]
    parts += [_CELL % fields, f"A {MARKER} word.\n"]
    for power in range(FORMULAS_A_PAGE):
        words = chance.choices(_VOCABULARY, k=WORDS_A_PAGE // FORMULAS_A_PAGE)
        parts.append(f"{' '.join(words).capitalize()}, from {half}.\n")
        parts.append(rf"$$y = \sum_i \frac{{w_i x_i^{power + 2}}}{{1 + e^{{-x_i}}}}$$" + "\n")
    return "\n".join([*parts, _EXHIBITS % fields])


if __name__ == "__main__":
    write_book(Path(sys.argv[1]), pages=3, stock=False)
