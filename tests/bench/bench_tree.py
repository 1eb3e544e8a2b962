"""Loading 1,000 experiment folders of 200 functions each, from the page cache."""
import os
import statistics
import subprocess
import sys

import inputs
from measure import show

for title, per_folder in ("250 reports of 4 builds", 4), ("One report of 1,000 builds", 1000):
    command = [sys.argv[1], inputs.tree(1000, per_folder)]
    rounds = [map(float, subprocess.check_output(command).split()) for _ in range(7)]
    first, whole, cpu, cancel = map(statistics.median, zip(*rounds))
    print(f"{title}: {whole:.0f} ms in all, {cpu:.0f} ms CPU, on {cpu / whole:.1f} of {len(os.sched_getaffinity(0))} cores")
    show("First report", first, "ms", at_most=500)
    show("Cancel", cancel, "ms", at_most=16)
