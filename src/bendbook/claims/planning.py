"""Turn a page and the book's `execute` settings into a job."""

import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path, PurePosixPath

from jupyter_client.kernelspec import NoSuchKernel, get_kernel_spec
from myst_nb.core.config import NbParserConfig

from bendbook.claims.expression import inside_next_cell
from bendbook.claims.mode import Mode
from bendbook.claims.page import Page
from bendbook.claims.verdict import Claim
from bendbook.common.problem import BookError
from bendbook.common.python_names import bound, statements
from bendbook.execution.job import Cell, Job, KernelSpec

_OWN_KERNELS = ("python", "python3")
_EVAL = re.compile(r"\{eval\}`([^`]+)`|(?:```|:::|~~~)\{eval(?::\w+)?\} +(\S.*)")


class Unchecked(BookError):
    """The page is well formed, but a setting keeps its claims from being checked."""


def with_claims_placed(page: Page) -> Page:
    """`<next_cell(x)>` is evaluated one cell further down than it stands."""
    claims = []
    for claim in page.claims:
        if inside_next_cell(claim.expression):
            if claim.cells_above == len(page.code_cells):
                message = f"<{claim.expression}> has no cell below it. Remove next_cell."
                raise BookError(claim.path, claim.line, message)
            claim = replace(claim, cells_above=claim.cells_above + 1)
        claims.append(claim)
    return replace(page, claims=claims)


def may_speak_of_next_cell(page: Page, claim: Claim) -> bool:
    """Whether the cell below the claim may give one of its names a new value."""
    if inside_next_cell(claim.expression) or claim.cells_above == len(page.code_cells):
        return False
    below = statements(page.code_cells[claim.cells_above].source)
    rebound = {name for each in below for name in bound(each)}
    return not below or not rebound.isdisjoint(re.findall(r"\w+", claim.expression))


def expressions_of(page: Page) -> tuple[tuple[str, ...], ...]:
    """What to evaluate before the first cell, and after each. The claims must have been placed."""
    groups: list[list[str]] = [[] for _ in range(len(page.code_cells) + 1)]
    for claim in page.claims:
        groups[claim.cells_above].append(inside_next_cell(claim.expression) or claim.expression)
    return tuple(map(tuple, groups))


def plan(page: Page, book_config: NbParserConfig, mode: Mode) -> Job | None:
    """None for a page without claims that the settings keep us from running."""
    metadata = page.notebook.metadata if page.notebook else {}
    try:
        config = book_config.copy(**metadata.get(book_config.metadata_key, {}))
        kernelspec = {"name": "python3", **metadata.get("kernelspec", {})}
        own = metadata.get("execution", {})
        timeout = float(own.get("timeout", config.execution_timeout) or 0)
        allow_errors = bool(own.get("allow_errors", config.execution_allow_errors))
    except (TypeError, ValueError, AttributeError) as error:
        raise BookError(page.path, 1, f"the front matter cannot be used: {error}") from None
    try:
        _refuse_if_forbidden(page, config)
        kernel = _kernel(page, kernelspec, config, mode is Mode.GUEST)
    except Unchecked:
        if page.claims:
            raise
        return None
    return Job(
        page.path.parent.resolve(),
        tuple(Cell(cell.source, _tags(page, cell.metadata)) for cell in page.code_cells),
        expressions_of(page),
        timeout if timeout > 0 else None,
        allow_errors,
        config.execution_in_temp,
        _displayed(page, config),
        kernel,
    )


def _unchecked(page: Page, reason: str) -> Unchecked:
    path, line = (page.claims[0].path, page.claims[0].line) if page.claims else (page.path, 1)
    return Unchecked(path, line, f"the claims of this page cannot be checked, since {reason}")


def _refuse_if_forbidden(page: Page, config: NbParserConfig) -> None:
    if not page.code_cells:
        return
    for pattern in config.execution_excludepatterns:
        if PurePosixPath(page.path.as_posix()).match(pattern):
            raise _unchecked(
                page,
                f'"{pattern}" in `execute: exclude_patterns` keeps it from running. '
                "Change that in _config.yml, or mark its numbers as {given}.",
            )
    if config.execution_mode == "off":
        raise _unchecked(
            page,
            "`execute_notebooks` or its own `execution_mode` is off. Put `mystnb: "
            "{execution_mode: force}` in the page's metadata, or mark its numbers as {given}.",
        )


def _kernel(
    page: Page, kernelspec: dict[str, str], config: NbParserConfig, is_guest: bool
) -> KernelSpec | None:
    """None stands for our own fast kernel."""
    name = str(kernelspec["name"])
    aliases = config.kernel_rgx_aliases.items()
    name = next((alias for pattern, alias in aliases if re.fullmatch(pattern, name)), name)
    if not is_guest and name in _OWN_KERNELS:
        return None
    try:
        installed = get_kernel_spec(name)
    except NoSuchKernel:
        # An unknown Python kernel is usually an environment on the author's machine: use ours.
        if name in _OWN_KERNELS or str(kernelspec.get("language")).lower() == "python":
            return KernelSpec(sys.executable) if is_guest else None
    else:
        command = " ".join(installed.argv[1:])
        if match := re.fullmatch(r"(?:-\S+ )*-m ipykernel\w* -f \{connection_file\}(.*)", command):
            python = installed.argv[0]
            # As Jupyter does, take a bare "python" for this one.
            bare = re.fullmatch(r"python[\d.]*", python)
            python = sys.executable if bare else shutil.which(python) or python
            return KernelSpec(python, tuple(match[1].split()), tuple(installed.env.items()))
    raise _unchecked(
        page,
        f'its kernel "{name}" is not one that starts as `python -m ipykernel_launcher`. '
        "Change its `kernelspec` to python3, or mark its numbers as {given}.",
    )


def _displayed(page: Page, config: NbParserConfig) -> tuple[tuple[int, str], ...]:
    """What `{eval}` will ask for, so that it comes from the run that was checked."""
    if config.execution_mode != "inline" or not page.notebook:
        return ()
    found = []
    cells_above = 0
    for cell in page.notebook.cells:
        cells_above += cell.cell_type == "code"
        if cell.cell_type == "markdown":
            included = [path for path in page.other_files if path.name in cell.source]
            text = "\n".join([cell.source, *map(_text_of, included)])
            sources = ((role or directive).strip() for role, directive in _EVAL.findall(text))
            found += [(cells_above, s) for s in sources if re.match(config.eval_name_regex, s)]
    return tuple(found)


def _text_of(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.is_file() else ""


def _tags(page: Page, metadata: dict[str, object]) -> tuple[str, ...]:
    tags = metadata.get("tags", [])
    if not isinstance(tags, list) or not all(isinstance(tag, str) for tag in tags):
        raise BookError(page.path, 1, "a cell's tags must be a list, as in `:tags: [hide-input]`.")
    return tuple(tags)
