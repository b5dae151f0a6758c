"""Refuse settings that Jupyter Book would ignore, or stop at with a traceback."""

from jupyter_book.config import get_validator
from sphinx_external_toc.parsing import MalformedError, parse_toc_data

from bendbook.claims.problem import BookError
from bendbook.press.book import Book


def validate(book: Book) -> None:
    for error in get_validator().iter_errors(book.config):
        keys = [str(key) for key in error.path if isinstance(key, str)]
        message = f"`{': '.join(keys)}` cannot be used: {error.message}. Mend its value."
        raise BookError.at_text(book.config_path, f"{keys[-1]}:" if keys else "", message)
    repeated = [page for index, page in enumerate(book.pages) if page in book.pages[:index]]
    if repeated:
        message = f"the page {repeated[0]} is listed twice. Remove one of the two lines."
        raise BookError.at_text(book.toc_path, repeated[0], message)
    try:
        parse_toc_data(book.toc())
    except (MalformedError, TypeError, ValueError) as error:
        message = f"these contents cannot be used ({error}). List pages as `- file: path`."
        raise BookError(book.toc_path, 1, message) from None
