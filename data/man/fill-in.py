#!/usr/bin/env python3
"""Usage: fill-in.py RUNLENS-CLI PAGE

Prints PAGE with each {COMMAND --OPTION} replaced by the choices that the program has for it.
"""

import re
import subprocess
import sys
from pathlib import Path


def list_choices(place: "re.Match[str]") -> str:
    lines = subprocess.check_output([sys.argv[1], "--completions", place[1]], encoding="utf-8")
    choices = {name: rest[1:] for name, *rest in map(str.split, lines.splitlines())}
    *others, last = choices[place[2]]
    # Without \&, a line that starts with an ending would be a request to troff.
    return "\\&" + f"{', '.join(others)} or {last}".replace("-", "\\-")


page = Path(sys.argv[2]).read_text(encoding="utf-8")
sys.stdout.write(re.sub(r"\{(\w+) (--[a-z-]+)\}", list_choices, page))
