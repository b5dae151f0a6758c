"""Typst's syntax. An author's text only ever travels inside a string, where it means nothing."""

import re

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\x85\u2028\u2029]")


class Code(str):
    """An expression, to be passed on as it is."""


def string(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + _UNPRINTABLE.sub(lambda match: f"\\u{{{ord(match[0]):x}}}", escaped) + '"'


def words(text: str) -> str:
    """Markup that prints this text."""
    return f"#{string(text)}" if text else ""


def content(markup: str) -> Code:
    return Code(f"[{markup}]")


def call(function: str, *arguments: object, **named: object) -> str:
    """Markup that calls a function."""
    return "#" + expression(function, *arguments, **named)


def expression(function: str, *arguments: object, **named: object) -> Code:
    pairs = (f"{name.replace('_', '-')}: {_value(each)}" for name, each in named.items())
    return Code(f"{function}({', '.join([*pairs, *map(_value, arguments)])})")


def _value(value: object) -> str:
    match value:
        case Code():
            return value
        case str():
            return string(value)
        case None | bool():
            return str(value).lower()
        case list() | tuple():
            return "(" + "".join(f"{_value(item)}, " for item in value) + ")"
        case dict():
            return "(" + ", ".join(f"{string(k)}: {_value(v)}" for k, v in value.items()) + ")"
    return repr(value)
