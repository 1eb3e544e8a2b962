"""A year of nights, five builds of 2,000 symbols each, from perf's reports to a history chart."""
import datetime
import random

import inputs
from measure import CLI, MIB, in_turn, show

BUILDS = ["gcc", "clang", "icx", "aocc", "nvhpc"]
N_SYMBOLS = 2000


def write_nights(path, n_nights):
    chance = random.Random(1)
    for night in range(n_nights):
        folder = path / str(datetime.date(2025, 1, 1) + datetime.timedelta(night))
        folder.mkdir(parents=True)
        for index, build in enumerate(BUILDS):
            speed = chance.gauss(1 + index / 10, 0.01)
            counts = [int(9000 * speed / (symbol + 1)) + 1 for symbol in range(N_SYMBOLS)]
            if night >= n_nights * (index + 1) // 7:
                counts[index] += 7000
            total = sum(counts)
            head = (f"# sample duration : {total}.000 ms\n# Samples: {total} of event 'cpu-clock'\n"
                    f"# Event count (approx.): {total * 1000000}\n"
                    "# Overhead   Samples  Command  Shared Object  Symbol\n"
                    "# ........  ........  .......  .............  ..........\n")
            rows = (f"{100 * count / total:9.2f}%  {count:8}  solver   solver         [.] solve_{symbol}\n"
                    for symbol, count in enumerate(counts))
            (folder / f"{build}.txt").write_text(head + "".join(rows))


commands = {f"{n} nights": [CLI, "chart", inputs.cached(f"nights-{n}", write_nights, n), "--kind", "history",
                            "-o", inputs.FOLDER / "history.png"] for n in (91, 365)}
quarter, year = in_turn(commands, 3).values()
show("A year", year.wall, "s", at_most=3)
show("Its memory", year.memory / MIB, "MiB", at_most=300)
show("Four times the nights, in CPU time", year.cpu / quarter.cpu, "×", at_most=4.4)
