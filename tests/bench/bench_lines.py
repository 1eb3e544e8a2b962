"""Source lines for a recording of 100,000 samples, against a plain perf report of it."""
import os
import shutil
import subprocess
import sys
from pathlib import Path

from measure import in_turn, show

SKIP = 77
FUNCTIONS = 200
SAMPLES = 100_000
RATE = 20_000

folder = Path(os.environ["RUNLENS_BENCH_DIR"]) / "lines"
folder.mkdir(parents=True, exist_ok=True)
source, program, data = folder / "busy.c", folder / "busy", folder / "busy.data"
if not shutil.which("perf") or not shutil.which("cc"):
    sys.exit(SKIP)

source.write_text(
    "#include <time.h>\nstatic volatile unsigned x;\n"
    "static inline void mix(unsigned k)\n{\n    x = x * k + (x >> 3);\n}\n"
    + "".join(f"__attribute__((noinline)) void f{i}(void)\n{{\n    for (int i = 0; i < 9999; i++) {{\n"
              f"        mix({i});\n        mix(i);\n    }}\n}}\n" for i in range(FUNCTIONS))
    + f"int main(void)\n{{\n    while (clock() < {SAMPLES // RATE} * CLOCKS_PER_SEC) {{\n"
    + "".join(f"        f{i}();\n" for i in range(FUNCTIONS))
    + "    }\n}\n")
subprocess.run(["cc", "-O2", "-g", source, "-o", program], check=True)
if subprocess.run(["perf", "record", "-N", "-e", "cpu-clock", "-F", str(RATE), "-o", data, program]).returncode:
    sys.exit(SKIP)

costs = in_turn({
    "perf report": ["perf", "report", "--stdio", "-i", data],
    "runlens-cli table, with lines": [os.environ["RUNLENS_CLI"], "table", data],
}, 7)
plain, lines = costs.values()
show("Lines, in times a plain report", lines.wall / plain.wall, "×", at_most=2)
