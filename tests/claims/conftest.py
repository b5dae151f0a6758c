from pathlib import Path

import pytest
from myst_parser.config.main import MdParserConfig

from bendbook.claims.judge import judge
from bendbook.claims.markdown import create_parser
from bendbook.claims.mode import Mode
from bendbook.claims.page import PageReader
from bendbook.execution.job import Outcome, Run
from bendbook.expressions.evaluation import outcome


@pytest.fixture(scope="session")
def check():
    """The problems of a page whose names have these values, with no build and no kernel."""
    extensions = {"colon_fence", "dollarmath", "substitution", "linkify"}
    config = MdParserConfig(enable_extensions=extensions)
    parser = create_parser(config)

    def problems(text, language="en", folder=Path("/book"), mode=Mode.GUEST, **names):
        page = PageReader(config, parser, language, folder).read(folder / "page.md", text)
        run = Run(outcomes=[[Outcome(**outcome(each.expression, names)) for each in page.claims]])
        judged = [verdict.problem for verdict in judge(page, run, language, mode)]
        return sorted(filter(None, [*page.problems, *judged]))

    return problems
