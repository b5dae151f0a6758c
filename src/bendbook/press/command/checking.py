"""What `check` does."""

from collections.abc import Sequence
from dataclasses import replace

from bendbook.claims.problem import Problem
from bendbook.press.command import parity, publish
from bendbook.press.command.commands import Press
from bendbook.press.command.fix import fix_digits
from bendbook.press.command.processes import fulfil_all
from bendbook.press.command.report import print_claims, problems_in
from bendbook.press.order import Result


def check(press: Press, pages: Sequence[str], fix: bool, seed_sets: int) -> list[Problem]:
    several = len(press.languages) > 1
    orders = press.orders("pages" if pages else "site", bendbook_downloads=[publish.ZIP_NAME])
    orders = [replace(order, pages=tuple(pages), wants_inventory=several) for order in orders]
    with press.alone():
        results = fulfil_all(orders)
        if fix and fix_digits(results):
            results = fulfil_all(orders)
        problems = problems_in(results) or _under_other_seeds(press, pages, seed_sets)
    if several and not problems:
        _print_parity(results)
    if not problems:
        print_claims(results)
    return problems


def _under_other_seeds(press: Press, pages: Sequence[str], seed_sets: int) -> list[Problem]:
    problems = []
    for seed_set in range(1, seed_sets + 1):
        print(f"Seed set {seed_set} of {seed_sets}:", flush=True)
        orders = press.orders("seeds", ("dummy",))
        orders = [replace(order, pages=tuple(pages), seed_set=seed_set) for order in orders]
        problems += [
            replace(problem, message=f"with seed set {seed_set}, {problem.message}")
            for problem in problems_in(fulfil_all(orders))
        ]
    return sorted(problems)


def _print_parity(results: Sequence[Result]) -> None:
    differences = list(parity.differences({each.language: each.inventory for each in results}))
    print("The editions differ; this is not a failure:" if differences else "The editions agree.")
    for difference in differences:
        print(f"  {difference}")
