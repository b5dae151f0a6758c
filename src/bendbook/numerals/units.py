"""What may stand inside a claim and leave its number as it is: units and currencies."""

CURRENCIES = ("$", "€", "£", "₺", "¥")
SYMBOLS = frozenset(
    "mm cm m km mg g kg ml l ns ms s min h hz khz mhz ghz w kw kwh v px kb mb gb tb °c °f"
    " bit byte eur usd gbp tl".split()
)
SCALE_LETTERS = {"k": 10**3, "M": 10**6, "B": 10**9, "bn": 10**9}
"""These do change it. Only when they touch the digits, since "5 M" may be molar."""
