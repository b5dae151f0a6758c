"""Decide which pages must run, and run those side by side."""

import asyncio
import os
from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

from bendbook.common.digests import digest, portable
from bendbook.execution.cache import Cache
from bendbook.execution.inputs import Inputs, surroundings
from bendbook.execution.job import Job, Run

# For all the builds together. Memory sets this limit, not cores.
_MOST_KERNELS = 6


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Runner(Inputs):
    """For one build: it runs each job once, and looks at a file again only if a page wrote any."""

    def __init__(self, root: Path, cache_folder: Path, builds: int = 1) -> None:
        """`builds` is how many share the machine, this one included."""
        super().__init__(root)
        # More than the cores, since a kernel often waits: for us, or for another's experiment.
        self._kernels = min(usable_cores() + 1, max(1, _MOST_KERNELS // builds))
        self.cache = Cache(cache_folder, self)
        self._runs: dict[Job, Run] = {}

    @cached_property
    def surroundings(self) -> str:
        return digest([surroundings(self.root), self.cache.identity()])

    def run(self, jobs: Mapping[str, Job], announce: Callable[[str], object]) -> dict[str, Run]:
        """`announce` hears the name of each job that really runs."""
        pending: dict[Job, str] = {}
        for name, job in jobs.items():
            if run := self._runs.get(job) or self.cache.load(self._key(job)):
                self._runs[job] = run
            else:
                pending[job] = name
        if pending:
            asyncio.run(self._run_all(pending, announce))
            self.cache.prune()
        runs = {name: self._runs[job] for name, job in jobs.items()}
        # A later page may have looked for a file before it was written. When that page is asked
        # for again, in its turn, its stored run is checked against the files as they are then.
        has_written = False
        for job in dict.fromkeys(jobs.values()):
            run = self._runs.pop(job) if has_written else self._runs[job]
            if job in pending and run.written:
                has_written = True
                self.look_again()
        return runs

    def _key(self, job: Job) -> str:
        described = asdict(job) | {"folder": portable(job.folder, self.root)}
        return digest([self.surroundings, described])

    async def _run_all(self, jobs: dict[Job, str], announce: Callable[[str], object]) -> None:
        # Imported here, so that a build which runs nothing does not wait for Jupyter to load.
        from bendbook.execution.kernels import Launcher
        from bendbook.execution.session import run_job

        free_core = asyncio.Semaphore(self._kernels)

        async def run_one(job: Job) -> None:
            async with free_core:
                announce(jobs[job])
                run = self._runs[job] = await run_job(job, launcher)
            if not run.failure:
                self.cache.store(self._key(job), run, run.inputs)

        with Launcher(self.root, self.cache.folder) as launcher:
            await asyncio.gather(*map(run_one, jobs))
