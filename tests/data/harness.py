"""Runs a script's test_* functions in TAP, each in an empty folder of its own."""

import os
import shutil
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILT_DATA = Path(os.environ["BUILT_DATA"])


class Skipped(Exception):
    pass


def run(*command, status=0, **variables):
    """Returns both outputs. A tool that is not installed skips the test."""
    if "/" not in str(command[0]) and not shutil.which(command[0]):
        raise Skipped(f"{command[0]} is not installed")
    result = subprocess.run(
        command,
        env={**os.environ, **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert status in (None, result.returncode), f"{command}: status {result.returncode}\n{result.stdout}"
    return result.stdout


def assert_same(found, expected, what=""):
    assert found == expected, f"{what}: found {found}, expected {expected}"


def complete(line):
    """What Tab offers at the end of the line."""
    library = Path("/usr/share/bash-completion/bash_completion")
    if not library.exists():
        raise Skipped("bash-completion is not installed")
    program = line.split()[0]
    words = line.replace("=", " = ").split() + [""] * line.endswith(" ")
    # compopt works only under readline.
    script = """source "$1"; source "$2"; compopt() { :; }
        COMP_LINE=$3 COMP_POINT=${#3} COMP_WORDS=("${@:4}") COMP_CWORD=$(($# - 4))
        read -r _ _ function _ < <(complete -p "$4")
        "$function"; printf '%s\\n' "${COMPREPLY[@]}" """
    completion = ROOT / "data" / "completions" / f"{program}.bash"
    offered = run("bash", "-c", script, "bash", library, completion, line, *words,
                  PATH=f"{BUILT_DATA.parent / 'src' / 'cli'}:{os.environ['PATH']}",
                  BASH_COMPLETION_COMPAT_DIR="/dev/null", BASH_COMPLETION_USER_FILE="/dev/null")
    return set(offered.splitlines()) - {""}


def main(members):
    tests = {name: test for name, test in members.items() if name.startswith("test_")}
    print(f"1..{len(tests)}")
    failures = 0
    for number, (name, test) in enumerate(tests.items(), 1):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            try:
                test()
                print(f"ok {number} {name}")
            except Skipped as cause:
                print(f"ok {number} {name} # SKIP {cause}")
            except Exception:
                print("\n".join("# " + line for line in traceback.format_exc().splitlines()))
                print(f"not ok {number} {name}")
                failures += 1
    sys.exit(failures > 0)
