import csv
import json
from pathlib import Path

import pytest

from bendbook.numerals import read

with Path(__file__).with_name("phrases.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


@pytest.mark.parametrize(("language", "text", "value", "verdict"), ROWS)
def test_verdict(language, text, value, verdict):
    if verdict == "unreadable":
        with pytest.raises(ValueError, match=r"\w+ \w+"):
            read(text, language)
    else:
        assert read(text, language).holds(json.loads(value)) == (verdict == "holds")
