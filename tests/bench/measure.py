"""Times whole processes, and prints figures beside their targets."""
import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

CLI = os.environ["RUNLENS_CLI"]
MIB = 1024 * 1024


class Cost(NamedTuple):
    wall: float
    cpu: float
    memory: float

    def __str__(self):
        return f"{self.wall * 1000:7.0f} ms {self.cpu * 1000:7.0f} ms CPU {self.memory / MIB:6.1f} MiB"


def run_once(command):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command} ended with status {process.returncode}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)


def in_turn(commands, rounds):
    """The median cost of each named command. Taking turns spreads any other load over all of them."""
    for command in commands.values():
        run_once(command)
    samples = [[run_once(command) for command in commands.values()] for _ in range(rounds)]
    costs = {name: Cost(*map(statistics.median, zip(*runs)))
             for name, runs in zip(commands, zip(*samples))}
    for name, cost in costs.items():
        print(f"  {name:<44}{cost}")
    return costs


def show(label, figure, unit, at_least=None, at_most=None):
    """A miss is printed and is no failure: the figures depend on the machine."""
    if at_least is not None:
        target, met = f"at least {at_least:g}", figure >= at_least
    else:
        target, met = f"at most {at_most:g}", figure <= at_most
    print(f"  {label:<44}{figure:7.1f} {unit:<3} {'meets' if met else 'MISSES'} {target}")
