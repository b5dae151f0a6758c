"""Compare each claim with what its expression gave."""

import ast

from bendbook import numerals
from bendbook.claims.page import Page
from bendbook.claims.problem import Problem
from bendbook.claims.verdict import Claim, Verdict
from bendbook.execution.job import Outcome, Run


def judge(page: Page, run: Run, language: str) -> list[Verdict]:
    groups = [iter(group) for group in run.outcomes]
    verdicts = []
    for claim in page.claims:
        outcome = next(groups[claim.cells_above]) if claim.cells_above < len(groups) else None
        flaw = _flaw(claim, outcome, language)
        drift = _drift(claim, outcome, language) if outcome and not flaw else None
        message = flaw or drift
        problem = Problem(claim.path, claim.line, message) if message else None
        verdicts.append(Verdict(claim, outcome, problem, drifted=bool(drift)))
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


def _flaw(claim: Claim, outcome: Outcome | None, language: str) -> str | None:
    written, expression = claim.written, claim.expression
    try:
        numerals.read(written, language)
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
    if outcome and outcome.error:
        return (
            f'the expression <{expression}> for "{written}" raised {outcome.error}. '
            "Mend it; it sees only what the cells above it define."
        )
    return None


def _drift(claim: Claim, outcome: Outcome, language: str) -> str | None:
    written, expression = claim.written, claim.expression
    reading = numerals.read(written, language)
    if reading.holds(outcome.value):
        return None
    advice = reading.advice(outcome.value).rstrip(".")
    return f'the text says "{written}", but <{expression}> is {outcome.shown[:200]}: {advice}.'
