"""The checks of `tabletop check`, on every game in the catalog."""

import pytest

import tabletop
from tabletop.checks.suite import CHECKS

RUNS = [
    pytest.param(check, case, id=f"{check.name}-{case}")
    for game in tabletop.catalog()
    for check in CHECKS
    for case in check.cases(game)
]


@pytest.mark.parametrize(("check", "case"), RUNS)
def test(check, case):
    check.run(case)
