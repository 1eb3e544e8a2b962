"""The computation behind each change of a view of 100,000 symbols × 9 builds, with every row shown."""
import itertools
import subprocess
import sys

import inputs
from measure import show

lines = subprocess.check_output([sys.argv[1], inputs.table(100_000, 9)], text=True).splitlines()
for grouping, changes in itertools.groupby((line.split("\t") for line in lines), key=lambda cells: cells[0]):
    print(grouping)
    for _, change, wall, cpu in changes:
        show(f"{change} ({float(cpu):.0f} ms CPU)", float(wall), "ms", at_most=100)
