"""Lint, format and type-check the browser scripts that start with `// @ts-check`."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TOOLS = HERE / "node_modules" / ".bin"
OPT_IN = "// @ts-check"
WORKER = '/// <reference lib="webworker" />'


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fix", action="store_true", help="format, and mend what is safe to mend")
    parser.add_argument("folders", nargs="*", type=Path, default=[ROOT / "src"])
    options = parser.parse_args()
    scripts = [
        path.resolve()
        for folder in options.folders
        for path in sorted(folder.rglob("*js"))
        if path.suffix in (".js", ".mjs") and path.read_text("utf-8").startswith(OPT_IN)
    ]
    if not scripts:
        return 0
    workers = [path for path in scripts if WORKER in path.read_text("utf-8")]
    # A page's classic scripts share one scope; each worker has its own, with no document.
    in_pages = [path for path in scripts if path not in workers]
    passed = [
        is_tidy(scripts, options.fix),
        not in_pages or is_well_typed([*in_pages, *ROOT.glob("src/**/*.d.ts")], "dom"),
        *(
            is_well_typed([each, *ROOT.glob("src/**/*.worker.d.ts")], "webworker")
            for each in workers
        ),
    ]
    return 0 if all(passed) else 1


def is_tidy(scripts: list[Path], fix: bool) -> bool:
    options = ["--error-on-warnings", f"--config-path={HERE}", *(["--write"] if fix else [])]
    return subprocess.call([TOOLS / "biome", "check", *options, *scripts]) == 0


def is_well_typed(files: list[Path], scope: str) -> bool:
    options = {
        "allowJs": True,
        "noEmit": True,
        "strict": True,
        "target": "es2023",
        "module": "preserve",
        "lib": ["es2023", scope],
        "types": [],
    }
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder, "tsconfig.json")
        project.write_text(json.dumps({"compilerOptions": options, "files": files}, default=str))
        return subprocess.call([TOOLS / "tsc", "--project", project]) == 0


if __name__ == "__main__":
    sys.exit(main())
