"""The Python that runs in a reader's browser: fetched once by set-up, and served by the site.

To fetch it: python -m bendbook.runnable.runtime
"""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

PYODIDE = "314.0.8"
NUMPY = "2.6.0"
_WHEEL_FOR = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_SHA256 = {
    ".tgz": "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    ".whl": "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
}
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
NUMPY_FILE = "numpy.zip"
MEGABYTES = 10
"""What a reader downloads from a server that compresses, and is told beforehand."""
BYTES = 16_700_000
"""The same files as the browser counts them, for the progress bar."""
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"

# The versions are in the address, so that a browser's cache never mixes two.
ADDRESS = f"python/pyodide-{PYODIDE}-numpy-{NUMPY}/"
HOME = Path(sys.prefix, "share", "bendbook", ADDRESS)


class FetchError(Exception):
    pass


def fetch(home: Path) -> None:
    """All of it, or nothing."""
    npm = shutil.which("npm")
    if not npm:
        raise FetchError("npm is not installed")
    home.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.parent) as name:
        scratch, draft = Path(name), Path(name, "draft")
        pack = [npm, "pack", "--ignore-scripts", "--fetch-retries=0", f"pyodide@{PYODIDE}"]
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        pyodide = _download(pack, scratch, ".tgz")
        wheel = _download([*pip, *_WHEEL_FOR, f"numpy=={NUMPY}"], scratch, ".whl")
        shutil.copytree(Path(__file__).with_name("licences"), draft / "licences")
        with tarfile.open(pyodide) as archive:
            for each in PYODIDE_FILES:
                member = archive.extractfile(f"package/{each}")
                assert member
                (draft / each).write_bytes(member.read())
        _repack(wheel, draft)
        draft.rename(home)


def _download(command: list[str], folder: Path, suffix: str) -> Path:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    path = next(folder.glob(f"*{suffix}"), None)
    if result.returncode or not path:
        cause = result.stderr.strip().partition("\n")[0]
        raise FetchError(f"{command[-1]} could not be downloaded: {cause}")
    if hashlib.sha256(path.read_bytes()).hexdigest() != _SHA256[suffix]:
        raise FetchError(f"{path.name} is not the file that was pinned")
    return path


def _repack(wheel: Path, folder: Path) -> None:
    """Without NumPy's own tests, type stubs and C headers, which are two fifths of the wheel."""
    licences = []
    with zipfile.ZipFile(wheel) as whole, zipfile.ZipFile(folder / NUMPY_FILE, "w") as lean:
        for entry in whole.infolist():
            name, content = entry.filename, whole.read(entry)
            if ".dist-info/licenses/" in name and content:
                licences.append(f"==== {name} ====\n\n".encode() + content)
            if "/tests/" not in name and not name.endswith((".pyi", ".h", ".a")):
                lean.writestr(entry, content, zipfile.ZIP_DEFLATED, 9)
    (folder / "licences" / "numpy.txt").write_bytes(b"\n\n".join(licences))


def main() -> None:
    if HOME.is_dir():
        return
    try:
        fetch(HOME)
    except (FetchError, OSError) as error:
        print(
            f"Python for the readers' browsers was not fetched ({error}). The book still builds, "
            "and its pages offer Pyodide's public CDN instead. To try again: "
            f"{sys.executable} -m bendbook.runnable.runtime"
        )


if __name__ == "__main__":
    main()
