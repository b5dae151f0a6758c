"""Read a whole text as one number or a list of them, or say why it is neither."""

from dataclasses import dataclass
from itertools import groupby

from bendbook.numerals.grammar import Grammar, Phrase
from bendbook.numerals.phrases import hedge_patterns, meanings, unpadded
from bendbook.numerals.quantity import APPROXIMATIONS, Hedge, Quantity
from bendbook.numerals.tokens import tokenise

_LONGEST_TEXT = 1000
_MOST_CONJUNCTIONS = 8


@dataclass(frozen=True)
class Item:
    phrase: Phrase
    quantity: Quantity


def parse(text: str, grammar: Grammar) -> tuple[Item, ...]:
    if len(text) > _LONGEST_TEXT:
        raise ValueError(f"it is longer than {_LONGEST_TEXT} characters. Split the claim")
    phrase = tokenise(text, grammar)
    if phrase[:1] == ("(",) and phrase[-1] == ")":
        phrase = phrase[1:-1]
    if not phrase:
        raise ValueError("there is no number in it")
    items: list[Item] = []
    chunks = _between_commas(phrase)
    for chunk in chunks:
        if items and len(chunk) > 1 and chunk[0] == grammar.conjunction:
            chunk = chunk[1:]
        items += _chunk(chunk, grammar)
    _check_hedges(items, grammar)
    return tuple(items)


def _between_commas(phrase: Phrase) -> list[Phrase]:
    groups = groupby(phrase, lambda token: token == ",")
    chunks = [tuple(group) for is_comma, group in groups if not is_comma]
    if len(chunks) != phrase.count(",") + 1:
        raise ValueError("a comma or semicolon in it does not stand between two numbers")
    return chunks


def _chunk(phrase: Phrase, grammar: Grammar) -> list[Item]:
    """One number if it can be, as "a hundred and two" can; else numbers joined by "and"."""
    if item := _item(phrase, grammar):
        return [item]
    ways = []
    if 0 < phrase.count(grammar.conjunction) <= _MOST_CONJUNCTIONS:
        ways = _lists(phrase, grammar)
    if len(ways) > 1:
        raise ValueError("it can be divided into a list in several ways. Use commas")
    if not ways:
        raise ValueError(_why_unreadable(phrase, grammar))
    return ways[0]


def _lists(phrase: Phrase, grammar: Grammar) -> list[list[Item]]:
    """The ways to read it that have the fewest items."""
    ends = [index for index, token in enumerate(phrase) if token == grammar.conjunction]
    ways: dict[int, list[list[Item]]] = {0: [[]]}
    for end in (*ends, len(phrase)):
        found = [
            [*before, item]
            for start, earlier in ways.items()
            if start < end and (item := _item(phrase[start:end], grammar))
            for before in earlier
        ]
        if found:
            fewest = min(map(len, found))
            ways[end + 1] = [way for way in found if len(way) == fewest]
    return ways.get(len(phrase) + 1, [])


def _item(phrase: Phrase, grammar: Grammar) -> Item | None:
    found = meanings(phrase, grammar)
    if len(found) > 1:
        options = " or ".join(str(each.value) for each in found)
        raise ValueError(f"it could mean {options}. Write it in digits")
    return Item(phrase, found[0]) if found else None


def _check_hedges(items: list[Item], grammar: Grammar) -> None:
    for quantity in (item.quantity for item in items):
        if quantity.hedge in APPROXIMATIONS and not quantity.size:
            raise ValueError('nothing is within 10% of zero. Give a bound: "less than" a number')
        if quantity.hedge and quantity.numeral and quantity.numeral.truncated:
            raise ValueError("it has both a hedge and trailing dots. Keep one")
    if len(items) == 1 or all(item.quantity.hedge for item in items):
        return
    for item, faces_out in ((items[0], str.endswith), (items[-1], str.startswith)):
        hedge = item.quantity.hedge
        # "About" is safe: on one item it asks more than it would on all of them.
        if hedge and hedge is not Hedge.ABOUT:
            outer = [each for each in hedge_patterns(hedge, grammar) if faces_out(each, "_")]
            if any(any(grammar.match(outer, bare)) for bare in unpadded(item.phrase, grammar)):
                raise ValueError(
                    "its hedge could cover one item or the whole list. "
                    "Give each number its own claim"
                )


def _why_unreadable(phrase: Phrase, grammar: Grammar) -> str:
    for ends in grammar.match((*grammar.span, "_ - _"), phrase):
        if all(meanings(end, grammar) for end in ends):
            return (
                "it is a range. Make each end a claim, on the least and the greatest value, "
                'or give one bound with "at least" or "at most"'
            )
    words = tuple(token for token in phrase if isinstance(token, str))
    if len(words) == len(phrase) and grammar.denominator(words):
        return (
            "it could be a position or a fraction. Write a position in digits, "
            "and a fraction with its numerator"
        )
    patterns = [pattern for group in grammar.hedges.values() for pattern in group]
    patterns += [*grammar.positive, *grammar.position, *grammar.padding]
    known = grammar.vocabulary | set(grammar.words(" ".join(patterns).replace("_", " ")))
    for word in words:
        if word.isalpha() and word not in known and not grammar.denominator((word,)):
            return f'"{word}" is not a number word in this language. Mend it, or move it outside'
    return "its parts do not make one number. Write it in digits, with commas between several"
