from urllib.parse import urlencode

import pytest

from books import Book

CELL = """
```{code-cell} python
:tags: [hide-input]
from bendbook.exhibits import labs, show
from bendbook.exhibits.style import canvas
from bendbook.maths.activations import GELU, RELU

show("fig-stand-in", canvas()[0])
show("lab-xor", labs.xor())
show("lab-saturation", labs.saturation())
show("lab-neuron", labs.neuron())
show("lab-smooth", labs.saturation(GELU, RELU, find_steepest=True))
show("lab-wall", labs.wall(goal=0.04))
animals = ["gatto", "cane", '<b>"volpe"</b>']
show("lab-softmax", labs.softmax([2, 1, 0.1], animals, "Animali", "GPT-2"))
```

:::{glue:figure} fig-stand-in
:name: fig-stand-in
:alt: Assi vuoti.

Assi vuoti.
:::
"""
LABS = "".join(
    f"\n:::{{lab}} {kind}\n:data: lab-{kind}\n:figure: fig-stand-in\n\nProva tu.\n:::\n"
    for kind in ("neuron", "xor", "saturation", "wall", "softmax")
)
SHEETS = """
```{code-cell} python
:tags: [hide-input]
from bendbook.exhibits import Table, labs, show

show("lab-practice", labs.practice(list("rabcdef")))
show("tab-blank", Table(list("rabcdef"), [[row, *[""] * 6] for row in "wxyz"]))
for sheet in "ABCD":
    show(f"lab-{sheet.lower()}", labs.worksheet(sheet))
```
""" + "".join(
    f"\n```{{glue:md}} tab-blank\n:format: myst\n```\n"
    f"\n:::{{lab}} worksheet\n:data: lab-{sheet}\n:::\n"
    for sheet in "abcd"
)
PRACTICE = "\n:::{lab} practice\n:data: lab-practice\n:::\n"
SMOOTH = "\n:::{lab} saturation\n:data: lab-smooth\n:figure: fig-stand-in\n:::\n"
TRAINING = """
{preset}`I pesi <start>`

```{code-cell} python
:tags: [hide-input]
from bendbook.exhibits import labs, show
show("lab-training", labs.training())
```

:::{lab} training
:data: lab-training
:figure: fig-stand-in
:::
"""
OPENING = """
```{opening}
:data: lab-opening
```

```{code-cell} python
:tags: [hide-input]
from bendbook.exhibits import labs, show
show("lab-opening", labs.opening())
```
"""
PAGES = {
    "index": f"# Inizio\n{OPENING}\nGuarda {{preset}}`i neuroni morti <dead>`.\n",
    # On three pages, since every test waits for all the labs of its page to start.
    "bench": f"# Laboratori\n{CELL}{LABS}{SMOOTH}",
    "sheets": f"# Schede\n{SHEETS}{PRACTICE}",
    "training": f"# Addestramento\n{TRAINING}",
}
_PAGE_OF = {"training": "training", **dict.fromkeys([*"abcd", "practice"], "sheets")}


@pytest.fixture(scope="session")
def lab_site(build_once):
    root = build_once("labs", lambda root: Book.create(root, PAGES, "it").run("build", "--no-pdf"))
    return root / "_build/site/it"


@pytest.fixture
def page(browser):
    """A phone, on which a script's error fails the test."""
    with browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors


@pytest.fixture
def open_lab(page, lab_site):
    """Open a lab from file://, with the given state in the address."""

    def open_lab(name, **state):
        query = {
            f"lab-{name}.{key}": "_".join(map(str, value)) if isinstance(value, list) else value
            for key, value in state.items()
        }
        path = lab_site / f"{_PAGE_OF.get(name, 'bench')}.html"
        page.goto(f"{path.as_uri()}?{urlencode(query)}")
        return page.locator(f"#lab-{name}")

    return open_lab
