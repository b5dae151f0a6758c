"""`{starter}`: an exercise's code for the reader to mend, its hint and its solution."""

from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from bendbook.common.digests import file_digest
from bendbook.execution.inputs import installed_packages
from bendbook.press.current import cache_of, edition_of
from bendbook.press.notebooks.package import package_of
from bendbook.press.sphinxext.notation.nodes import exercise, solution

logger = logging.getLogger(__name__)


def setup(app: Sphinx) -> None:
    app.add_directive("starter", StarterDirective)
    app.add_transform(AddSolutions)


def starters_in(node: nodes.Element) -> list[nodes.container]:
    return [each for each in node.findall(nodes.container) if "starter" in each["classes"]]


class StarterDirective(SphinxDirective):
    required_arguments = 1
    has_content = True

    def run(self) -> list[nodes.Node]:
        (name,) = self.arguments
        folder = package_of(self.env.app) / "practice" / "exercises"
        known = sorted(path.stem for path in folder.glob("[!_]*.py"))
        if name not in known:
            raise self.error(f"there is no starter {name}. Choose from {', '.join(known)}.")
        if any(each["function"] == name for each in starters_in(self.state.document)):
            raise self.error(f"this page has the starter {name} already. Keep one of the two.")
        path = folder / f"{name}.py"
        self.env.note_dependency(str(path))
        words = edition_of(self.env.app).strings["code"]
        starter, answer, verdict = self._proved(path, words["verdicts"])
        box = nodes.container(classes=["starter"], function=name, solution=answer)
        self.set_source_info(box)
        listing = _listing(starter)
        listing["notebook_setup"] = _notebook_setup(words["verdicts"])
        listing["notebook_cell"] = f"{starter}\n\n\ncheck({name}, VERDICTS)"
        listing["notebook_output"] = f"{verdict}\n"
        box += listing
        if any(self.content):
            hint = nodes.container("", nodes.rubric("", words["hint"]), classes=["code-hint"])
            self.state.nested_parse(self.content, self.content_offset, hint)
            box += hint
        return [box]

    def _proved(self, path: Path, words: dict[str, str]) -> tuple[str, str, str]:
        """Kept in the cache, so that an edit to prose proves nothing again."""

        def prove() -> tuple[str, str, str]:
            from bendbook.runnable import proof  # It loads NumPy, which most pages do not need.

            try:
                return proof.prove(path, words, self.config.nb_execution_timeout)
            except proof.ExerciseError as error:
                raise self.error(str(error)) from None

        checker = [*sorted(path.parent.parent.glob("*.py")), Path(__file__).with_name("proof.py")]
        code = [*map(file_digest, [path, *checker]), installed_packages()]
        return cache_of(self.env.app).remember([path.name, words, code], prove)


class AddSolutions(SphinxTransform):
    default_priority = 205

    def apply(self, **_: object) -> None:
        for starter in starters_in(self.document):
            question = starter.parent
            if not isinstance(question, exercise):
                logger.warning("put this starter directly inside an {exercise}.", location=starter)
                continue
            answer = question.next_node(solution)
            if answer is None:
                title = edition_of(self.app).text("labels.solution")
                answer = solution("", nodes.title(title, title))
                question += answer
            answer.insert(1, _listing(starter["solution"]))


def _listing(code: str) -> nodes.literal_block:
    return nodes.literal_block(code, code, language="python")


def _notebook_setup(words: dict[str, str]) -> str:
    entries = "".join(f"    {key!r}: {text!r},\n" for key, text in words.items())
    return f"from bendbook.practice import check\n\nVERDICTS = {{\n{entries}}}"
