import json
import sys

import pytest

from bendbook.execution.job import Cell, Job
from bendbook.execution.runner import Runner
from books import PRESS_ALONE, Book, run

# A child for each page, so that none sees what another has changed, and NumPy loads only once.
PLAIN = """
import json, multiprocessing, os, sys
import numpy

def value(folder, source):
    os.chdir(folder)
    sys.path.insert(1, folder)
    exec(source, page := {})
    print(json.dumps(page["x"]), file=sys.stderr, flush=True)

if __name__ == "__main__":
    for page in json.loads(sys.argv[1]):
        child = multiprocessing.Process(target=value, args=page)
        child.start()
        child.join()
"""


class Project(Book):
    """Pages of one cell, run with no Sphinx around them."""

    def values(self, cells, cache="cache", folder="."):
        """Each page's `x`, or why it failed. `self.ran` names those that really ran."""
        jobs = {
            name: Job((self.root / folder / name).parent, (Cell(source),), ((), ("x",)))
            for name, source in cells.items()
        }
        self.ran = []
        runner = Runner(self.root, self.root / "_build" / cache)
        runner.run(jobs, self.ran.append)
        runs = {name: runner.run({name: job}, self.ran.append)[name] for name, job in jobs.items()}
        return {
            name: run.failure.message if run.failure else run.outcomes[1][0].value
            for name, run in runs.items()
        }

    def plain_values(self, cells):
        """What `values` should give: from plain Python, with no kernel and no cache."""
        program = self.root.parent / "plain.py"
        program.write_text(PLAIN)
        pages = [(str((self.root / name).parent), source) for name, source in cells.items()]
        command = [sys.executable, "-B", program]
        output = run(command, json.dumps(pages), cwd=self.root, PYTHONPATH=str(self.root / "src"))
        return dict(zip(cells, map(json.loads, output.stdout.splitlines()), strict=True))


@pytest.fixture
def extensions():
    return PRESS_ALONE


@pytest.fixture
def project(tmp_path):
    (tmp_path / "book/_build").mkdir(parents=True)
    return Project(tmp_path / "book", "en")
