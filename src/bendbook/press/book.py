"""A book's folder: its settings, its contents and its editions."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any
from unicodedata import normalize

from bendbook.common.problem import BookError
from bendbook.common.text import parse_yaml, read_text
from bendbook.execution.cache import Cache
from bendbook.execution.inputs import Inputs
from bendbook.press.edition import Edition

PAGE_SUFFIXES = (".md", ".ipynb", ".rst")
_PAGE_KEYS = ("root", "file", "glob")
_CELL = re.compile(rb'\{code-cell\}|"cell_type": *"code"')


@dataclass(frozen=True)
class Repository:
    url: str
    branch: str
    folder: str


class Book:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.config_path = root / "_config.yml"
        self.toc_path = root / "_toc.yml"
        self.config = parse_yaml(read_text(self.config_path), self.config_path)
        self._toc = parse_yaml(read_text(self.toc_path), self.toc_path)
        if not isinstance(self._toc.get("root"), str):
            raise BookError(self.toc_path, 1, "name the first page, as in `root: book/it/index`.")
        self.language = str(self.setting("sphinx", "config", "language") or "en")
        home = PurePosixPath(self._toc["root"]).parent
        self._home = home if home.name == self.language else PurePosixPath()

    @cached_property
    def editions(self) -> dict[str, Edition]:
        """By language, starting with the edition that _toc.yml lists, which may be the only one."""
        home = self.root / self._home
        folders = {self.language: home}
        if self.has_edition_folders:
            folders |= {
                folder.name: folder
                for folder in sorted(home.parent.glob("[a-z]*"))
                if (folder / "strings.yml").exists() or (len(folder.name) == 2 and folder.is_dir())
            }
        title = str(self.config.get("title") or self.root.name)
        return {name: Edition(name, self.root, folder, title) for name, folder in folders.items()}

    @property
    def has_edition_folders(self) -> bool:
        return bool(self._home.parts)

    @property
    def shared_folder(self) -> Path:
        """Where the files that belong to no one edition are kept."""
        return self.root / self._home.parent

    @cached_property
    def pages(self) -> list[str]:
        """The names that _toc.yml lists, relative to an edition's folder."""
        return list(_listed(self.toc(), ("root", "file")))

    def toc(self) -> dict[str, Any]:
        """The contents, with paths relative to an edition's folder."""
        return _renamed(self._toc, self._page_name)

    def source(self, edition: Edition, page: str) -> Path | None:
        paths = (edition.folder / f"{page}{suffix}" for suffix in PAGE_SUFFIXES)
        return next((path for path in paths if path.is_file()), None)

    def original(self, page: str) -> Edition | None:
        """The edition whose page stands in where it is untranslated: English, if it has one."""
        editions = sorted(self.editions.values(), key=lambda each: each.language != "en")
        return next((each for each in editions if self.source(each, page)), None)

    def untranslated(self, edition: Edition) -> dict[str, str]:
        """The text of the original of each page that this edition lacks."""
        texts = {}
        for page in (each for each in self.pages if not self.source(edition, each)):
            original = self.original(page)
            path = original and self.source(original, page)
            texts[page] = path.read_text("utf-8-sig", "replace") if path else ""
        return texts

    def has_cells(self) -> bool:
        """Whether the first edition seems to have code cells, judging by its raw text."""
        paths = (self.source(self.editions[self.language], page) for page in self.pages)
        return any(_CELL.search(path.read_bytes()) for path in paths if path)

    @property
    def cache(self) -> Cache:
        named = self.setting("execute", "cache")
        # The folder is hidden so that its files are not taken for the project's own.
        folder = self.root / (f"{named}/.bendbook" if named else "_build/cache")
        return Cache(folder, Inputs(self.root))

    def extra_paths(self) -> list[Path]:
        """The files and folders that `html_extra_path` copies to the root of the site."""
        named = self.setting("sphinx", "config", "html_extra_path") or []
        return [self.root / name for name in ([named] if isinstance(named, str) else named)]

    def repository(self) -> Repository | None:
        folder = self.setting("repository", "path_to_book") or ""
        branch = self.setting("repository", "branch") or "main"
        url = self.setting("repository", "url")
        if not url and {"GITHUB_SERVER_URL", "GITHUB_REPOSITORY"} <= os.environ.keys():
            url = "{GITHUB_SERVER_URL}/{GITHUB_REPOSITORY}".format_map(os.environ)
        if not url:
            return None
        return Repository(str(url).rstrip("/").removesuffix(".git"), branch, folder)

    def address(self) -> str | None:
        """Where the site is published, above its editions, ending in a slash."""
        named = self.setting("sphinx", "config", "html_baseurl") or self.setting("html", "baseurl")
        if named:
            return f"{str(named).rstrip('/')}/"
        owner, _, name = os.environ.get("GITHUB_REPOSITORY", "").partition("/")
        if not name or os.environ.get("GITHUB_SERVER_URL") != "https://github.com":
            return None
        host = f"{owner.lower()}.github.io"
        return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"

    def setting(self, *keys: str) -> Any:
        """A value in _config.yml, as its author wrote it; None where there is none."""
        value: Any = self.config
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def _page_name(self, listed: str) -> str:
        path = PurePosixPath(normalize("NFC", listed))
        if not path.is_relative_to(self._home) or ".." in path.parts or path.is_absolute():
            message = f"{listed} is outside {self._home}/. List every page by its path in there."
            raise BookError.at_text(self.toc_path, listed, message)
        path = path.relative_to(self._home)
        return str(path.with_suffix("") if path.suffix in PAGE_SUFFIXES else path)


def _renamed(entry: Any, rename: Callable[[str], str]) -> Any:
    if isinstance(entry, list):
        return [_renamed(item, rename) for item in entry]
    if isinstance(entry, dict):
        return {
            key: rename(str(value)) if key in _PAGE_KEYS else _renamed(value, rename)
            for key, value in entry.items()
        }
    return entry


def _listed(entry: Any, keys: tuple[str, ...]) -> Iterator[str]:
    if isinstance(entry, dict):
        yield from (entry[key] for key in keys if key in entry)
        entry = list(entry.values())
    if isinstance(entry, list):
        for item in entry:
            yield from _listed(item, keys)
