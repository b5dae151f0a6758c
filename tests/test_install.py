"""Installed outside the checkout, the package builds a book that lies somewhere else."""

import shutil
import site
import sys
import venv

import pytest

from books import REPOSITORY, run
from lesson import create_lesson


def succeed(*command, cwd):
    result = run(command, cwd=cwd, PYTHONPATH="")
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_builds_another_folder(tmp_path, origin):
    project = tmp_path / "project"
    for name in ("src", "book"):
        shutil.copytree(REPOSITORY / name, project / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(REPOSITORY / name, project)
    if origin == "wheel":
        succeed(sys.executable, "-m", "build", "--no-isolation", cwd=project)
        (requirement,) = project.glob("dist/*.whl")
    else:
        succeed("git", "init", cwd=project)
        succeed("git", "add", ".", cwd=project)
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        succeed("git", *identity, "commit", "--no-gpg-sign", "-m", "All", cwd=project)
        requirement = f"git+{project.as_uri()}"

    # It borrows the dependencies, but not the checkout, from this environment.
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    succeed(home / "bin/python", "-m", "pip", "install", *offline, requirement, cwd=tmp_path)
    shutil.rmtree(project)

    book = create_lesson(tmp_path / "elsewhere")
    succeed(home / "bin/bendbook", "build", book.root, cwd=home)
    assert "Elementary" in book.html("lesson")
    assert (book.site / "downloads/bendbook-en.pdf").exists()
