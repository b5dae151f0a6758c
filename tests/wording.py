"""Fix the interface words of small books, since tests quote them and an author may reword them.

A small book would take its words from book/*/strings.yml. Importing this module gives it the
copies in tests/strings/ instead. When the code needs a new string, copy the files there again.

As a program, this is the `bendbook` command with those words. Its processes inherit them.
"""

import functools
import sys
from pathlib import Path

from bendbook.common.text import parse_yaml, read_text
from bendbook.press import edition


@functools.cache
def _copied_strings(language):
    path = Path(__file__).with_name("strings") / f"{language}.yml"
    return parse_yaml(read_text(path), path) if path.exists() else {}


edition._shipped_strings = _copied_strings

if __name__ == "__main__":
    from bendbook.press.command.cli import main

    sys.exit(main())
