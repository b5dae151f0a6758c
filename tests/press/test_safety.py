"""Kill a build, or run two: the last good site stays whole, and no process is left."""

import contextlib
import re
import signal
import subprocess
import sys
import time
import zipfile

import psutil
import pytest

from books import BENDBOOK, environment

PAGE = "book/en/lesson.md"


def start(book, **settings):
    return subprocess.Popen(
        [*BENDBOOK, "build", "--no-pdf"],
        cwd=book.root,
        env=environment(**settings),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        # A shell's background job, as some CI runs are, starts with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def assert_whole(book):
    """The archive is written last, from the pages beside it."""
    with zipfile.ZipFile(book.site / "downloads" / "bendbook-site.zip") as archive:
        names = archive.namelist()
        assert "bendbook/en/lesson.html" in names
        for name in names:
            published = (book.site / name.partition("/")[2]).read_bytes()
            assert archive.read(name) == re.sub(rb'<li class="site-zip">.*?</li>', b"", published)


@pytest.mark.parametrize(
    ("how", "fork"), [(signal.SIGKILL, "1"), (signal.SIGKILL, "0"), (signal.SIGINT, "1")]
)
def test_no_kernel_outlives_the_build(lesson, how, fork):
    endless = "open('started', 'w').close()\nwhile True: pass\ngain = "
    lesson.edit(PAGE, "gain = ", endless)
    with start(lesson, BENDBOOK_FORK=fork) as build:
        wait_until((lesson.root / "book/en/started").exists)
        family = psutil.Process(build.pid).children(recursive=True)
        build.send_signal(how)
        wait_until(lambda: all(map(is_gone, family)))
        assert "Traceback" not in build.stdout.read()
    assert len(family) >= 2
    assert_whole(lesson)


KILLED_AT_A_WRITE = """
import os, signal, sys
from bendbook.press.command.cli import main

def kill(event, details):
    if event == "open" and str(details[0]).endswith(NAME) and details[2] & os.O_CREAT:
        os.killpg(0, signal.SIGKILL)

NAME = sys.argv.pop()
sys.addaudithook(kill)
main()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only forked processes inherit the hook")
@pytest.mark.parametrize(
    ("written", "fatal"),
    [
        ("en/doctrees/lesson.doctree", "environment.pickle"),
        ("en/html/lesson.html", "objects.inv"),
        ("next-site/en/lesson.html", "bendbook-site.zip"),
    ],
    ids=["reading", "writing", "publishing"],
)
def test_the_build_after_a_kill_is_right(lesson, written, fatal):
    lesson.edit(PAGE, "One step", "A stride")
    command = [sys.executable, "-P", "-c", KILLED_AT_A_WRITE, "build", "--no-pdf", fatal]
    build = subprocess.run(command, cwd=lesson.root, env=environment(), start_new_session=True)
    assert build.returncode == -signal.SIGKILL
    assert b"A stride" in (lesson.root / "_build/work" / written).read_bytes()
    assert "One step" in lesson.html("lesson")
    assert_whole(lesson)
    lesson.edit(PAGE, "A stride", "One step")
    assert lesson.run("build", "--no-pdf").returncode == 0
    assert "One step" in lesson.html("lesson")
    assert_whole(lesson)


def test_two_builds_at_once(lesson):
    lesson.edit(PAGE, "gain = ", "gain = 0 + ")
    builds = [start(lesson), start(lesson)]
    outputs = [build.communicate()[0] for build in builds]
    assert [build.returncode for build in builds] == [0, 0], outputs
    assert sum("running lesson" in output for output in outputs) == 1
    assert_whole(lesson)
