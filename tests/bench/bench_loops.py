"""Matching loops across 9 builds, and how its cost grows."""
import subprocess
import sys

from measure import show

few, usual, many = (float(subprocess.check_output([sys.argv[1], str(n)])) for n in (2_000, 20_000, 80_000))
show("20,000 loops × 9 builds", usual, "ms", at_most=300)
show("From 2,000 to 20,000 loops", usual / few, "×", at_most=12)
show("From 20,000 to 80,000 loops", many / usual, "×", at_most=4.8)
