"""Synthetic inputs. Each is written once into $RUNLENS_BENCH_DIR and has the same bytes every time."""
import os
import random
import shutil
from pathlib import Path

FOLDER = Path(os.environ["RUNLENS_BENCH_DIR"])
SAMPLE = Path(__file__).resolve().parents[2] / "data/samples/cloverleaf-intel.txt"

TITLES = ["Coverage (%)", "Inclusive Time w.r.t. Wall Time(s)", "Max Inc. Time over Threads(s)",
          "Nb Threads", "GFLOP/s", "Deviation (coverage)", "Deviation (time)"]
# What each compiler calls the body of a parallel region.
OUTLINED = {"gcc": "._omp_fn", "icx": ".extracted", "clang": ".omp_outlined"}
COMPILERS = list(OUTLINED)


def symbol(function, compiler):
    suffix = f"{OUTLINED[compiler]}.{function % 7}"
    if function % 2:
        return f"solve_{function}{suffix}"
    return f"grid::kernel_{function}(int, double*, Buffer<double>&) [clone {suffix}]"


def line(cells):
    return "| " + " | ".join(cells) + " |\n"


def write_table(path, n_symbols, n_builds):
    chance = random.Random(1)
    compilers = [COMPILERS[build % len(COMPILERS)] for build in range(n_builds)]
    absent = ["NA"] * len(TITLES)

    def measure(function):
        seconds = 90 / (function + 1) * chance.uniform(0.7, 1.3)
        return [f"{seconds / 10:.2f}", f"{seconds:.2f}", f"{seconds * 1.1:.2f}", "96",
                f"{chance.uniform(0, 900):.2f}", "0.05", "0.02"]

    with open(path, "w") as out:
        out.write(line(["Name", "Module", *TITLES]) + "|---|\n")
        out.write(line([f"{name}_{i}" for i, name in enumerate(compilers)] * len(TITLES)) + "|---|\n")
        for index in range(n_symbols):
            function, owner = index // len(COMPILERS), COMPILERS[index % len(COMPILERS)]
            builds = [measure(function) if compiler == owner else absent for compiler in compilers]
            cells = [cell for metric in zip(*builds) for cell in metric]
            out.write(line([symbol(function, owner), "binary", *cells]))


def write_experiment(folder, compiler, chance, n_functions=200):
    times = [90 / (function + 1) * chance.uniform(0.7, 1.3) for function in range(n_functions)]
    total = sum(times)
    rows = ["function_name;module;source_info;inc_time_p;inc_time_s;inc_time_s_max;nb_threads;"
            "inc_cov_deviation;inc_time_deviation;cats"]
    rows += [f"{symbol(function, compiler)};exec;solver.cpp:{function + 1};{100 * time / total:.14g};"
             f"{time:.14g};{time * 1.1:.14g};96;0.05;0.02;100,0,0"
             for function, time in enumerate(times)]
    files = {
        "lprof_npsu_run_0/lprof_functions.csv": rows,
        "lprof_npsu_run_0/lprof_functions_cats_headers.csv": ["Exe;MPI;OMP"],
        "run_0/global_metrics.csv": ["metric;value", f"application_time;{total * 1.02:.2f}",
                                     f"profiled_time;{total:.2f}", "nb_threads;96"],
    }
    for name, lines in files.items():
        path = folder / "shared" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines) + "\n")


def write_tree(path, n_experiments, per_folder):
    chance = random.Random(1)
    for index in range(n_experiments):
        compiler = COMPILERS[index % len(COMPILERS)]
        write_experiment(path / f"program-{index // per_folder}" / f"{compiler}_{index % per_folder}",
                         compiler, chance)


def remove(path):
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)


def cached(name, write, *arguments):
    path = FOLDER / name
    if not path.exists() or path.stat().st_mtime < Path(__file__).stat().st_mtime:
        draft = FOLDER / (name + ".part")
        FOLDER.mkdir(parents=True, exist_ok=True)
        remove(draft)
        write(draft, *arguments)
        remove(path)
        draft.rename(path)
    return path


def table(n_symbols, n_builds):
    """A MAQAO comparison table. Each function has three symbols, one for each compiler."""
    return cached(f"table-{n_symbols}x{n_builds}.txt", write_table, n_symbols, n_builds)


def tree(n_experiments, per_folder):
    """MAQAO experiments of 200 functions. Those in one folder are the builds of one report."""
    return cached(f"tree-{n_experiments}-by-{per_folder}", write_tree, n_experiments, per_folder)
