"""What a page that Sphinx has not read would define."""

import re


def defines(markdown: str, name: str, is_term: bool) -> bool:
    if is_term:
        return "{glossary}" in markdown
    label = re.escape(name)
    return bool(re.search(rf"\({label}\)=|\$\$ *\({label}\)|:name: *{label}\s*$", markdown, re.M))
