"""Decide which pages must run, and run those side by side."""

import asyncio
import os
from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

from bendbook.execution.cache import Cache
from bendbook.execution.fingerprint import digest, file_digest, portable, surroundings
from bendbook.execution.job import Job, Run


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Runner:
    """For one build: it looks at each file once, and runs each job once."""

    def __init__(self, root: Path, cache_folder: Path) -> None:
        self.root = root
        self._cache = Cache(cache_folder)
        self._digests: dict[str, str] = {}
        self._runs: dict[Job, Run] = {}

    @cached_property
    def surroundings(self) -> str:
        return surroundings(self.root)

    def digest_of(self, name: str) -> str:
        if name not in self._digests:
            self._digests[name] = file_digest(self.root / name)
        return self._digests[name]

    def unchanged(self, inputs: Mapping[str, str]) -> bool:
        return all(self.digest_of(name) == before for name, before in inputs.items())

    def run(self, jobs: Mapping[str, Job], announce: Callable[[str], object]) -> dict[str, Run]:
        """`announce` hears the name of each job that really runs."""
        pending: dict[Job, str] = {}
        for name, job in jobs.items():
            if job not in self._runs:
                cached = self._cache.load(self._key(job))
                if cached and self.unchanged(cached.inputs):
                    self._runs[job] = cached
                else:
                    pending[job] = name
        if pending:
            asyncio.run(self._run_all(pending, announce))
            self._cache.prune()
        return {name: self._runs[job] for name, job in jobs.items()}

    def _key(self, job: Job) -> str:
        described = asdict(job) | {"folder": portable(job.folder, self.root)}
        return digest([self.surroundings, described])

    async def _run_all(self, jobs: dict[Job, str], announce: Callable[[str], object]) -> None:
        # Imported here, so that a build which runs nothing does not wait for Jupyter to load.
        from bendbook.execution.kernels import Launcher
        from bendbook.execution.session import run_job

        free_core = asyncio.Semaphore(usable_cores())

        async def run_one(job: Job) -> None:
            async with free_core:
                announce(jobs[job])
                run = self._runs[job] = await run_job(job, launcher)
            if not run.failure:
                self._cache.store(self._key(job), run)

        with Launcher(self.root) as launcher:
            await asyncio.gather(*map(run_one, jobs))
