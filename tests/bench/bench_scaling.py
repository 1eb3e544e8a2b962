"""What ten times the symbols, builds or reports cost, whole process."""
import inputs
from measure import CLI, in_turn, show


def chart(path):
    return [CLI, "chart", path, "-o", inputs.FOLDER / "runlens.png"]


def summary(path):
    return [CLI, "summary", path]


def listing(path):
    return [CLI, "list", path]


def compare(title, command, small, large):
    print(title)
    before, after = in_turn({path.name: command(path) for path in (small, large)}, rounds=3).values()
    show("Time", after.wall / before.wall, "×", at_most=12)
    show("Memory", after.memory / before.memory, "×", at_most=12)


compare("Symbols, to a chart", chart, inputs.table(100_000, 9), inputs.table(1_000_000, 9))
compare("Builds, to a summary", summary, inputs.table(10_000, 25), inputs.table(10_000, 250))
compare("Builds in folders of their own, to a summary", summary, inputs.tree(100, 100), inputs.tree(1000, 1000))
compare("Reports, to a list", listing, inputs.tree(100, 4), inputs.tree(1000, 4))
