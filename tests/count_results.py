#!/usr/bin/python3
"""Prints the totals of some JUnit reports as "N passed, N failed"."""

import sys
from collections import Counter
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    marks = {child.tag for child in case}
    if marks & {"failure", "error"}:
        return "failed"
    return "skipped" if "skipped" in marks else "passed"


totals = Counter(
    outcome(case) for path in sys.argv[1:] for case in ElementTree.parse(path).iter("testcase")
)
skipped = f", {totals['skipped']} skipped" if totals["skipped"] else ""
print(f"{totals['passed']} passed, {totals['failed']} failed{skipped}")
