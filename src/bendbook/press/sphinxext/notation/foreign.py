"""`{lang}`: words in another language, marked for screen readers and the spelling test."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import ReferenceRole

logger = logging.getLogger(__name__)


def setup(app: Sphinx) -> None:
    app.add_role("lang", LanguageRole())


def language_class(language: str) -> str:
    """Docutils writes a class of this form as HTML's `lang` attribute."""
    return f"language-{language}"


class LanguageRole(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        node = nodes.emphasis(self.rawtext, self.title)
        if self.has_explicit_title and re.fullmatch(r"[a-z]{2,3}(-\w+)*", self.target):
            node["classes"].append(language_class(self.target))
        else:
            message = "end this with its language's code, as in {lang}`hidden layer <en>`."
            logger.warning(message, location=self.get_location())
        return [node], []
