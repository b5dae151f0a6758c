import pytest

from bendbook.execution.job import Cell, Job
from bendbook.execution.runner import Runner
from books import Book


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


@pytest.fixture
def project(tmp_path):
    (tmp_path / "book/_build").mkdir(parents=True)
    return Project(tmp_path / "book", "en")
