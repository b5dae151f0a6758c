"""An experiment runs once for all pages, and only where that changes no result."""

import pytest

EXPERIMENTS = """
import functools, os, pathlib, random
import settings

def shared(experiment):
    return lambda *args, **kwargs: __bendbook__.shared(experiment, args, kwargs)

@functools.cache
def offset():
    return int(pathlib.Path(__file__).with_name("offset.txt").read_text())

@shared
def scaled(n):
    with open(pathlib.Path(__file__).parents[2] / "calls", "a") as calls:
        calls.write("+")
    import lazy
    return n * settings.RATES["main"] + offset() + lazy.EXTRA

@shared
def beside():
    return int(open("size.txt").read())

@shared
def optional():
    try:
        import tuning
    except ImportError:
        return 0
    return tuning.X

@shared
def apply(function):
    return function(2)

@shared
def grow(items):
    items.append(1)

@shared
def draw():
    return random.random()
"""
CALL = "import experiments as e; e.offset(); x = e.scaled(3)"


@pytest.fixture
def calls(project):
    project.write("src/experiments.py", EXPERIMENTS)
    project.write("src/settings.py", "RATES = {'main': 2}")
    project.write("src/lazy.py", "EXTRA = 0")
    project.write("src/offset.txt", "0")
    project.write("it/size.txt", "1")
    project.write("en/size.txt", "2")
    return lambda: len((project.root.parent / "calls").read_text())


def test_editions_share_one_run_and_inherit_its_inputs(project, calls):
    project.write("src/figures.py", "language = None")
    pages = {f"{x}/a": f"import figures; figures.language = {x!r}; {CALL}" for x in ("it", "en")}
    assert (project.values(pages), calls()) == ({"it/a": 6, "en/a": 6}, 1)
    edits = [("settings.py", "2", "3", 9), ("lazy.py", "0", "1", 10), ("offset.txt", "0", "5", 15)]
    for count, (name, old, new, value) in enumerate(edits, start=2):
        project.edit(f"src/{name}", old, new)
        assert (project.values(pages), calls()) == (dict.fromkeys(pages, value), count)
    project.edit("src/figures.py", "None", "'en'")
    project.values(pages)
    assert (len(project.ran), calls()) == (2, count)


def test_damaged_entries_are_made_again(project, calls):
    project.values({"it/a": CALL})
    for path in (project.root / "_build/cache").glob("*.result"):
        path.write_bytes(path.read_bytes().replace(b"K\x06", b"K\x07").replace(b": 6", b": 7"))
    assert (project.values({"it/a": CALL}), calls()) == ({"it/a": 6}, 2)


def test_another_seed_set_runs_it_again(project, calls, monkeypatch):
    project.values({"it/a": CALL})
    monkeypatch.setenv("BENDBOOK_SEED_SET", "7")
    project.values({"it/a": CALL})
    assert calls() == 2


def test_each_page_gets_what_it_would_have_computed(project, calls):
    project.write("en/tuning.py", "X = 8")
    cases = {
        "it/plain": ("x = e.scaled(3)", 6),
        "it/argument": ("x = e.scaled(4)", 8),
        "it/setting": ("e.settings.RATES['main'] = 5; x = e.scaled(3)", 15),
        "it/patch": ("e.offset = lambda: 1; x = e.scaled(3)", 7),
        "it/folder": ("x = e.optional(), e.beside()", [0, 1]),
        "en/module": ("x = e.optional()", 8),
        "en/file": ("x = e.beside()", 2),
        "it/function": ("def f(n): return n + 1\nx = e.apply(f)", 3),
        "en/function": ("def f(n): return n + 2\nx = e.apply(f)", 4),
        "it/in-place": ("x, y = [], []; e.grow(y); e.grow(x)", [1]),
        "it/random": ("x = e.draw() == e.draw()", False),
    }
    pages = {name: f"import experiments as e\n{code}" for name, (code, _) in cases.items()}
    assert project.values(pages) == {name: value for name, (_, value) in cases.items()}
