"""From a table to a PNG of 1600 × 900, or to CSV, whole process: Runlens, seaborn, gnuplot and DuckDB."""
import csv
import json
import shutil
import subprocess
import sys
from pathlib import Path

import inputs
from measure import CLI, MIB, in_turn, show

HERE = Path(__file__).parent
ADVICE = "`build-aux/install-packages bench` installs it"


def find_seaborn():
    # Distributions install seaborn for their own Python, which may not be the first on PATH.
    for python in filter(shutil.which, (sys.executable, "/usr/bin/python3")):
        if subprocess.run([python, "-c", "import seaborn"], capture_output=True).returncode == 0:
            return python
    return None


def prepare_for_gnuplot(table):
    answer = json.loads(subprocess.check_output([CLI, "table", table, "--top", "25", "--format", "json"]))
    path = inputs.FOLDER / "prepared.csv"
    with open(path, "w", newline="") as out:
        csv.writer(out).writerows([["function", *answer["builds"]]] + [
            [row["name"], *(value or 0 for value in row["values"])] for row in answer["rows"][:25]])
    return path


def race(table, python, gnuplot, rounds):
    commands = {"Runlens": [CLI, "chart", table, "--top", "25", "-o", inputs.FOLDER / "runlens.png"]}
    if python:
        commands["seaborn"] = [python, HERE / "peer_seaborn.py", table, inputs.FOLDER / "seaborn.png"]
    if gnuplot:
        commands["gnuplot"] = [gnuplot, "-c", HERE / "peer.gnuplot", prepare_for_gnuplot(table),
                               inputs.FOLDER / "gnuplot.png"]
    return in_turn(commands, rounds)


def race_to_csv(table, duckdb, rounds):
    commands = {"Runlens": [CLI, "table", table, "--top", "25", "--format", "csv"]}
    if duckdb:
        path = str(table).replace("'", "''")
        commands["DuckDB"] = [duckdb, "-csv", "-c", f"SET VARIABLE path = '{path}';",
                              "-f", HERE / "peer_duckdb.sql"]
    return in_turn(commands, rounds)


def show_lead(costs, peer, target, advice=ADVICE):
    if peer in costs:
        show(f"Speed against {peer}", costs[peer].wall / costs["Runlens"].wall, "×", at_least=target)
    else:
        print(f"  Skipped {peer}: {advice}.")


def main():
    large = inputs.table(100_000, 9)
    python = find_seaborn()

    print(inputs.SAMPLE.name)
    costs = race(inputs.SAMPLE, python, shutil.which("gnuplot"), rounds=9)
    show_lead(costs, "seaborn", 30)
    show_lead(costs, "gnuplot", 1)
    show("Memory", costs["Runlens"].memory / MIB, "MiB", at_most=40)

    print(f"100,000 symbols × 9 builds, {large.stat().st_size / MIB:.1f} MiB")
    costs = race(large, python, None, rounds=5)
    show_lead(costs, "seaborn", 12)
    show("Memory", costs["Runlens"].memory / MIB, "MiB", at_most=88)

    print("Its top 25 as CSV")
    costs = race_to_csv(large, shutil.which("duckdb"), rounds=9)
    show_lead(costs, "DuckDB", 2.2, "put `duckdb` 1.1 or later on PATH")


main()
