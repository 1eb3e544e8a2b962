"""peer_seaborn.py TABLE PNG: the heatmap of the 25 heaviest functions, as a user would script it."""
import itertools
import sys

import matplotlib

matplotlib.use("Agg")
import pandas
import seaborn
from matplotlib import pyplot

source, picture = sys.argv[1:]
with open(source) as lines:
    build_line = next(itertools.islice(lines, 2, None))
builds = list(dict.fromkeys(build_line.replace("|", " ").split()))

# After the empty cell before the first bar come the name, the module, the coverages and the times.
first_time = 3 + len(builds)
symbols = pandas.read_csv(source, sep="|", header=None, skiprows=4, skipinitialspace=True,
                          na_values="NA ", usecols=[1, *range(first_time, first_time + len(builds))])
symbols.columns = ["symbol", *builds]
function = symbols.pop("symbol").str.replace(r"\(.*|\.(_omp_fn|extracted|omp_outlined).*", "", regex=True)
times = symbols.groupby(function.str.strip()).sum(min_count=1)
heaviest = times.max(axis="columns").nlargest(25).index

figure, axes = pyplot.subplots(figsize=(16, 9), dpi=100)
seaborn.heatmap(times.loc[heaviest], ax=axes, cmap="viridis", annot=True, fmt=".2f")
figure.savefig(picture)
