"""An edition's notebooks in one archive with the code that they import, and that code alone."""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from bendbook.press.current import page_name
from bendbook.press.notebooks.package import imported_folders, package_files, write_archive

CODE_ADDRESS = "notebooks/bendbook-code.zip"


def notebook_address(app: Sphinx, docname: str) -> str:
    return f"notebooks/{page_name(app, docname)}.ipynb"


def has_cells(env: BuildEnvironment, docname: str) -> bool:
    return "kernelspec" in env.metadata.get(docname, {})


def bundle_address(app: Sphinx) -> str | None:
    """The archive's path inside the edition's folder, or None for a book with no code."""
    return _address(app) if any(has_cells(app.env, each) for each in app.env.all_docs) else None


def pages_with_a_wrong_offer(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Every page links the archive, so all change when the book gains or loses its only code."""
    is_wrong = bool(bundle_address(app)) != Path(app.outdir, _address(app)).exists()
    return list(env.all_docs) if is_wrong and app.builder.format == "html" else []


def write_bundle(app: Sphinx) -> list[Any]:
    bundle, code = Path(app.outdir, _address(app)), Path(app.outdir, CODE_ADDRESS)
    if not bundle_address(app):
        bundle.unlink(missing_ok=True)
        code.unlink(missing_ok=True)
        return []
    paths = {name: Path(app.outdir, notebook_address(app, name)) for name in _in_order(app.env)}
    paths = {name: path for name, path in paths.items() if path.exists()}
    cells = (cell for path in paths.values() for cell in json.loads(path.read_bytes())["cells"])
    sources = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
    files = package_files(app, imported_folders(app, sources))
    write_archive(app, code, files)
    # Side by side, since a notebook imports from its own folder.
    for count, (docname, path) in enumerate(paths.items(), 1):
        files[f"{count:02}-{page_name(app, docname).replace('/', '-')}.ipynb"] = path
    write_archive(app, bundle, {f"{bundle.stem}/{name}": path for name, path in files.items()})
    return []


def _address(app: Sphinx) -> str:
    return f"notebooks/bendbook-notebooks-{app.config.language}.zip"


def _in_order(env: BuildEnvironment) -> list[str]:
    return list(dict.fromkeys([*env.collect_relations(), *sorted(env.all_docs)]))
