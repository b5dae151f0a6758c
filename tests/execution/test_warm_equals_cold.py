"""After any edit, the cache gives what running the page afresh would."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from bendbook.execution.job import Cell, Job
from bendbook.execution.runner import Runner

LOOKS = {
    "exists": "import os\nx = int(os.path.exists('flag.txt'))",
    "size": "from pathlib import Path\nx = Path('grows.txt').stat().st_size",
    "listing": "import glob\nx = len(glob.glob('runs/*.log'))",
    "module": "try:\n    from optional import x\nexcept ImportError:\n    x = 0",
    "worker": (
        "import multiprocessing, work\n"
        "with multiprocessing.get_context('spawn').Pool(1) as pool:\n"
        "    x = pool.apply(work.result)"
    ),
    "database": (
        "import sqlite3\n"
        "x = sqlite3.connect('../outside/data').execute('select count(*) from t').fetchone()[0]"
    ),
}


def edits(root):
    def toggle(path, text):
        path.unlink() if path.exists() else path.write_text(text)

    def insert(_):
        with closing(sqlite3.connect(root.parent / "outside/data")) as database, database:
            database.execute("create table if not exists t (x)")
            database.execute("insert into t values (1)")

    return {
        "exists": lambda _: toggle(root / "flag.txt", ""),
        "size": lambda n: (root / "grows.txt").write_text("x" * n),
        "listing": lambda n: (root / f"runs/{n}.log").touch(),
        "module": lambda n: toggle(root / "optional.py", f"x = {n}"),
        "worker": lambda n: (root / "late.py").write_text(f"X = {n}{' ' * n}"),
        "database": insert,
    }


def values(root, cache):
    jobs = {name: Job(root, (Cell(code),), ((), ("x",)), 60) for name, code in LOOKS.items()}
    ran = []
    runs = Runner(root, cache).run(jobs, ran.append)
    assert [run.failure for run in runs.values()] == [None] * len(jobs)
    return {name: run.outcomes[1][0].value for name, run in runs.items()}, ran


@pytest.mark.parametrize("seed", range(2))
def test_random_edits(tmp_path, seed):
    root, chance = tmp_path / "book", random.Random(seed)
    for folder in (root / "runs", tmp_path / "outside"):
        folder.mkdir(parents=True)
    (root / "work.py").write_text("def result():\n    import late\n    return late.X\n")
    changes = edits(root)
    for name in ("size", "worker", "database"):
        changes[name](1)
    before, _ = values(root, tmp_path / "warm")
    assert values(root, tmp_path / "warm") == (before, [])

    order = chance.sample(sorted(changes), len(changes)) + chance.sample(sorted(changes), 3)
    for turn in range(3):
        for offset, name in enumerate(order[3 * turn : 3 * turn + 3]):
            changes[name](2 + 3 * turn + offset)
        shutil.rmtree(tmp_path / "cold", ignore_errors=True)
        (warm, _), (cold, _) = (values(root, tmp_path / cache) for cache in ("warm", "cold"))
        assert warm == cold != before
        before = warm
