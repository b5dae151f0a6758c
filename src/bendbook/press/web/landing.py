"""The site's root page, which offers the editions."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from bendbook.press.editions import Edition

_TEMPLATES = FileSystemLoader(Path(__file__).parent / "templates")


def write_landing(editions: Sequence[Edition], site: Path) -> None:
    template = Environment(loader=_TEMPLATES, autoescape=True).get_template("bendbook-landing.html")
    (site / "index.html").write_text(template.render(editions=editions), "utf-8")
