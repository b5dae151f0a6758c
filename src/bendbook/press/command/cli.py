"""The `bendbook` command. It exits with 0 for no problem, 1 for one in the book, 2 for misuse."""

import argparse
import io
import os
import sys
from pathlib import Path

from bendbook.claims.problem import BookError, Problem
from bendbook.press.book import Book
from bendbook.press.command.checking import check
from bendbook.press.command.commands import PDF_LEVELS, Press
from bendbook.press.command.report import print_problems

_INTERRUPTED = 130


def main() -> int:
    os.environ["PYTHONUTF8"] = "1"
    if sys.getfilesystemencoding() != "utf-8":
        # Every process of a build must spell a path alike, and only a new one can change.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    options = _parser().parse_args()
    try:
        problems = _run(options)
    except BookError as error:
        problems = [error.problem]
    except BrokenPipeError:
        os._exit(1)  # whoever read the messages has gone
    except OSError as error:
        message = f"{error.strerror or error}. Free the disk, the file or the port, and try again."
        problems = [Problem(Path(error.filename or options.folder).absolute(), 1, message)]
    except KeyboardInterrupt:
        return _INTERRUPTED
    if problems:
        print_problems(problems)
    return 1 if problems else 0


def _run(options: argparse.Namespace) -> list[Problem]:
    root = options.folder.resolve()
    for name in ("_config.yml", "_toc.yml"):
        if not (root / name).is_file():
            options.refuse(f"{options.folder} has no {name}. Name the folder of a book.")
    book = Book(root)
    for language in set(options.lang) - book.editions.keys():
        options.refuse(f"there is no edition {language}. Choose from {', '.join(book.editions)}.")
    press = Press(book, [each for each in book.editions if each in (options.lang or [each])])
    if options.command == "build":
        return press.build(with_pdfs=not options.no_pdf)
    if options.command == "pdf":
        return press.pdf(options.level or PDF_LEVELS, options.paper)
    if options.command == "serve":
        from bendbook.press.command.preview.loop import serve

        serve(root, options.lang, options.port)
    for page in options.page:
        for language in press.languages:
            if not book.source(book.editions[language], page):
                options.refuse(f"{language} has no page {page}. Name it as in {book.pages[-1]}.")
    return check(press, list(dict.fromkeys(options.page)), options.fix, options.seeds)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bendbook", description="Publish a book whose numbers are checked against its code."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        each = commands.add_parser(name, help=summary, description=summary)
        each.set_defaults(refuse=each.error)
        each.add_argument(
            "folder", nargs="?", type=Path, default=Path(), help="the book's folder (default: .)"
        )
        each.add_argument(
            "--lang", action="append", default=[], help="only this edition; may be repeated"
        )
        return each

    build = command("build", "make the site and its downloads, in _build/site")
    build.add_argument("--no-pdf", action="store_true", help="skip the PDFs")

    check = command("check", "check numbers, maths and references; publish nothing")
    check.add_argument("--fix", action="store_true", help="rewrite the digits that have drifted")
    check.add_argument(
        "--page", action="append", default=[], help="only this page, such as activations/relu"
    )
    check.add_argument(
        "--seeds", type=_count, default=0, metavar="N", help="check again with N other seed sets"
    )

    pdf = command("pdf", "make the PDFs alone, in _build/site/downloads")
    pdf.add_argument("--level", action="append", choices=PDF_LEVELS, help="only this version")
    pdf.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")

    serve = command("serve", "preview the site, rebuilding it at each save")
    serve.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 picks a free one")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text} is not a whole number")
    return int(text)


def _port(text: str) -> int:
    if _count(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text} is above the last port, 65535")
    return int(text)
