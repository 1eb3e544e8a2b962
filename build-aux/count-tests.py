#!/usr/bin/env python3
"""Prints the numbers of passed, failed and skipped test cases in meson's testlog.json.

Meson counts programs. This counts the TAP cases inside them; a program without any is one case.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

TAP_CASE = re.compile(r"^(ok|not ok)\b(.*)$", re.MULTILINE)
TAP_NOT_RUN = re.compile(r"#\s*(SKIP|TODO)", re.IGNORECASE)
OUTCOMES = {"OK": "passed", "EXPECTEDFAIL": "skipped", "SKIP": "skipped"}


def case_outcome(status: str, description: str) -> str:
    if TAP_NOT_RUN.search(description):
        return "skipped"
    return "passed" if status == "ok" else "failed"


def count_program(result: str, output: str) -> "Counter[str]":
    cases = Counter(case_outcome(*case) for case in TAP_CASE.findall(output))
    outcome = OUTCOMES.get(result, "failed")
    # A crash, a timeout or a leak found at exit leaves no "not ok" line.
    if not cases or (outcome == "failed" and not cases["failed"]):
        cases[outcome] += 1
    return cases


def main(log: Path) -> None:
    if not log.exists():
        sys.exit(f"{log}: meson wrote no test log")
    total: "Counter[str]" = Counter()
    for line in log.read_bytes().splitlines():
        program = json.loads(line)
        total += count_program(program["result"], program.get("stdout") or "")
    print(total["passed"], total["failed"], total["skipped"])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
