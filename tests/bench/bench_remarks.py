"""Reading 100 MB of LLVM's remarks for a build's loops."""
import os
from pathlib import Path

from measure import CLI, MIB, in_turn, show

SIZE = 100_000_000
PROFILE = Path(__file__).resolve().parents[2] / "data/samples/kernels/clang/lines.txt"


def remark(number, file):
    """Half are of a pass that Runlens reads, and all of those are about different calls."""
    is_read = number % 2 == 0
    place = f"{{ File: '{file}', Line: {number % 5000 + 1}, Column: {number // 5000 % 80 + 1} }}"
    caller, callee = f"_ZN6solver9step{number % 20000:05}EPdi", f"_ZN4mesh9cell{number % 3000:05}Ei"
    return f"""--- !Passed
Pass:            {'inline' if is_read else 'licm'}
Name:            {'Inlined' if is_read else 'Hoisted'}
DebugLoc:        {place}
Function:        {caller}
Args:
  - String:          ''''
  - Callee:          {callee}
    DebugLoc:        {place}
  - String:          ''' inlined into '''
  - Caller:          {caller}
    DebugLoc:        {place}
  - String:          ''' with (cost='
  - Cost:            '{number % 300}'
  - String:          ')'
...
"""


def write(name, file):
    path = Path(os.environ["RUNLENS_BENCH_DIR"]) / f"{name}.opt.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as out:
        size = number = 0
        while size < SIZE:
            size += out.write(remark(number, file))
            number += 1
    return [CLI, "loops", "--build", f"clang={PROFILE}", "--remarks", f"clang={path}"]


commands = {"In system headers": write("system", "/usr/include/c++/12/bits/stl_vector.h"),
            "In the user's files": write("own", "src/solver.cpp")}
for name, cost in in_turn(commands, 3).items():
    show(name, cost.wall, "s", at_most=2)
    show(name, cost.memory / MIB, "MiB", at_most=100)
