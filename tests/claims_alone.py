"""Check the real book's claims in one process, with no kernel, drawing or Sphinx. A program."""

import builtins
import pickle
import sys
from types import SimpleNamespace

from myst_parser.config.main import MdParserConfig

from bendbook import exhibits
from bendbook.claims.judge import judge
from bendbook.claims.markdown import create_parser
from bendbook.claims.page import PageReader
from bendbook.claims.planning import expressions_of, with_claims_placed
from bendbook.common.text import read_text
from bendbook.execution.job import Outcome, Run
from bendbook.expressions.evaluation import outcome
from bendbook.press.book import Book
from books import REPOSITORY

_results = {}


def shared(call, trusted):
    experiment, args, kwargs = call.func, call.args, call.keywords
    key = experiment.__module__, experiment.__name__, pickle.dumps((args, kwargs))
    if key not in _results:
        _results[key] = pickle.dumps(experiment(*args, **kwargs))
    return pickle.loads(_results[key])


def run(page):
    names, outcomes = {}, []
    sources = [*(cell.source for cell in page.code_cells), ""]
    for due, source in zip(expressions_of(page), sources, strict=True):
        outcomes.append([Outcome(**outcome(expression, names)) for expression in due])
        exec(source, names)
    return Run(outcomes=outcomes)


def pages(book):
    config = MdParserConfig(enable_extensions={"colon_fence", "deflist", "dollarmath"})
    for language, edition in book.editions.items():
        reader = PageReader(config, create_parser(config), language, edition.folder)
        for name in book.pages:
            if path := book.source(edition, name):
                yield language, name, with_claims_placed(reader.read(path, read_text(path)))


def verdicts(book):
    for language, _, page in pages(book):
        yield from judge(page, run(page), language)


if __name__ == "__main__":
    builtins.__bendbook__ = SimpleNamespace(shared=shared)
    exhibits.show = lambda key, exhibit: None
    found = list(verdicts(Book(REPOSITORY)))
    print(f"\n{len(found)}")
    sys.exit("\n".join(str(each.problem) for each in found if each.problem) or None)
