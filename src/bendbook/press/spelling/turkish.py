"""The regular endings of a Turkish noun.

Turkish dictionaries list the forms that their makers met, and no two list the same. So a word is
also right when it is a known one followed by these endings, in their order and in harmony.
"""

import re
from collections.abc import Iterator

_VOWELS = "aâeıiîoöuûü"
_VOICELESS = "çfhkpsşt"
_HIGH = dict(zip(_VOWELS, "ııiıiiuüuuü", strict=True))
_SHORTEST_STEM = 3
_ENDS_IN_A_LIGHT_L = re.compile(f"âl[^{_VOWELS}]*$")

# A is a or e; I is ı, i, u or ü; D is d or t. A letter in brackets parts two vowels, or consonants.
_COPULA = dict.fromkeys(("DIr", "DIrlAr", "(y)DI", "(y)sA", "(y)mIş", "(y)ken"), "end")
_CASE = _COPULA | {"(n)In": "located", "(y)lA": "predicate"}
_PLAIN_CASE = _CASE | {"(y)I": "end", "(y)A": "predicate", "DA": "located", "DAn": "predicate"}
_CASE_AFTER_N = _CASE | {"nI": "end", "nA": "predicate", "ndA": "located", "ndAn": "predicate"}
_OWNED = _PLAIN_CASE | {"(s)I": "his", "(I)mIz": "ours", "(I)nIz": "ours", "(I)n": "ours"}
_MAY_FOLLOW: dict[str, dict[str, str]] = {
    "stem": _OWNED | {"lAr": "plural", "lI": "noun", "sIz": "noun", "lIk": "noun"},
    "noun": _OWNED | {"lAr": "plural"},
    "plural": _OWNED,
    "ours": _PLAIN_CASE,
    "his": _CASE_AFTER_N,
    "located": _COPULA | {"ki": "that"},
    "that": _CASE_AFTER_N | {"lAr": "plural"},
    "predicate": _COPULA,
    "end": {},
}


def stems(word: str) -> Iterator[str]:
    """Each beginning of `word` that the endings would turn into it."""
    for length in range(_SHORTEST_STEM, len(word)):
        stem = word[:length]
        # A known word that ends so may hold its possessive already, as kâğıdı does.
        states = ("stem", "his") if stem[-1] in "ıiuü" else ("stem",)
        if any(_grows(stem, state, word) for state in states):
            yield stem


def _grows(start: str, state: str, word: str) -> bool:
    return start == word or any(
        word.startswith(longer := _with_ending(start, ending) or "\0") and _grows(longer, to, word)
        for ending, to in _MAY_FOLLOW[state].items()
    )


def _with_ending(word: str, ending: str) -> str | None:
    if ending[0] == "(":
        is_needed = (word[-1] in _VOWELS) != (ending[1] == "I")
        ending = ending[1] * is_needed + ending[3:]
    # Whether these soften before a vowel depends on the word: kitabı, but sepeti.
    if word[-1] in "pçtk" and ending[0] in "AI":
        return None
    for letter in ending:
        vowel = next((each for each in reversed(word) if each in _VOWELS), "e")
        high = "i" if _ENDS_IN_A_LIGHT_L.search(word) else _HIGH[vowel]
        low = "a" if high in "ıu" else "e"
        word += {"A": low, "I": high, "D": "t" if word[-1] in _VOICELESS else "d"}.get(
            letter, letter
        )
    return word
