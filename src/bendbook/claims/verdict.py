"""Compare each claim with what its expression gave."""

import ast
from dataclasses import dataclass

from bendbook import numerals
from bendbook.claims.page import Page
from bendbook.claims.problem import Problem
from bendbook.claims.scan import Claim
from bendbook.execution.job import Outcome, Run


@dataclass(frozen=True)
class Verdict:
    claim: Claim
    outcome: Outcome | None
    """None when the page stopped before it reached the claim."""
    problem: Problem | None


def judge(page: Page, run: Run, language: str) -> list[Verdict]:
    groups = [iter(group) for group in run.outcomes]
    verdicts = []
    for claim in page.claims:
        outcome = next(groups[claim.cells_above]) if claim.cells_above < len(groups) else None
        fault = _fault(claim, outcome, language)
        problem = Problem(claim.path, claim.line, fault) if fault else None
        verdicts.append(Verdict(claim, outcome, problem))
    return verdicts


def explain_failure(page: Page, run: Run) -> Problem | None:
    failure = run.failure
    if failure is None:
        return None
    if not failure.in_expressions:
        line = page.cell_lines[failure.index] + failure.line - 1
        return Problem(page.path, line, f"this cell {failure.message}")
    for claim in page.claims:
        if claim.cells_above == failure.index:
            message = f"a claim between here and the next cell {failure.message}"
            return Problem(claim.path, claim.line, message)
    return Problem(page.path, 1, f"this page {failure.message}")


def _fault(claim: Claim, outcome: Outcome | None, language: str) -> str | None:
    written, expression = claim.written, claim.expression
    try:
        reading = numerals.read(written, language)
    except ValueError as error:
        return f'cannot read "{written}" as a number: {error}'
    try:
        tree = ast.parse(expression, mode="eval")
    except (SyntaxError, ValueError, RecursionError):
        return f'the expression <{expression}> for "{written}" is not valid Python. Mend it.'
    if not any(isinstance(node, ast.Name) for node in ast.walk(tree)):
        return (
            f'the expression <{expression}> for "{written}" names nothing, so it checks nothing. '
            "Use a variable or a function from a cell above, or {given} if no code computes it."
        )
    if outcome is None:
        return None
    if outcome.error:
        return (
            f'the expression <{expression}> for "{written}" raised {outcome.error}. '
            "Mend it; it sees only what the cells above it define."
        )
    if reading.holds(outcome.value):
        return None
    advice = reading.advice(outcome.value).rstrip(".")
    return f'the text says "{written}", but <{expression}> is {outcome.shown[:200]}: {advice}.'
