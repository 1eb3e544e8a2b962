#!/usr/bin/env python3
"""Keeps the help, the man page and the completion of runlens-cli in step with its parser."""

import os
import re
import shutil
from pathlib import Path

from harness import BUILT_DATA, ROOT, assert_same, complete, main, run

CLI = Path(os.environ["RUNLENS_CLI"])
SAMPLES = ROOT / "data" / "samples"
PAGE = BUILT_DATA / "man" / "runlens-cli.1"
MANUAL = PAGE.read_text().replace("\\-", "-")
OPTION = r"--[a-z-]+"

COMMANDS = re.findall(r"^  (\w+) ", run(CLI, "--help").split("Commands:")[1].split("\n\n")[0], re.M)
HELP = {command: run(CLI, command, "--help") for command in COMMANDS}


def options_in_help(command):
    """Each option's line."""
    return {m[1]: m[0] for m in re.finditer(rf"^  (?:-\w, )?({OPTION}).*", HELP[command], re.M)}


def section(title):
    return MANUAL.split(f".SH {title}\n")[1].split("\n.SH")[0]


def options_in_manual(command):
    """Each option's paragraph, from the subsections whose headings name the command."""
    options = {}
    for subsection in section("OPTIONS").split(".SS ")[1:]:
        heading, *entries = subsection.split("\n.TP\n")
        if {command, "every"} & set(re.findall(r"\w+", heading)):
            options.update({re.search(OPTION, entry)[0]: entry for entry in entries})
    return options


def accepted_values(command, option):
    """The parser lists them when it refuses another."""
    message = run(CLI, command, SAMPLES / "amg.txt", "-o", "out.svg", option, "?", status=2)
    return set(re.split(", | and ", message.split("is not one of: ")[1].strip()))


def assert_values_are_told(command, option, values):
    assert_same(complete(f"runlens-cli {command} {option} "), values, option)
    for text in options_in_help(command)[option], options_in_manual(command)[option]:
        assert_same(values - set(re.findall(r"[\w-]+", text)), set(), f"missing from {text}")


def test_commands():
    assert "chart" in COMMANDS
    assert_same(re.findall(r"^\.TP\n\.B (\w+)", section("COMMANDS"), re.M), COMMANDS)
    assert_same(complete("runlens-cli "), {*COMMANDS, "--help", "--version"})


def test_options():
    for command in COMMANDS:
        options = set(options_in_help(command))
        assert_same(set(options_in_manual(command)), options, f"man page of {command}")
        assert_same(complete(f"runlens-cli {command} --"), options, f"completion of {command}")


def test_choices():
    for option in "--group", "--category", "--sort", "--kind", "--color", "--theme":
        assert_values_are_told("chart", option, accepted_values("chart", option))
    assert_values_are_told("table", "--format", accepted_values("table", "--format"))


def test_formats_of_check_and_slides():
    arguments = {"check": ["--max-slowdown", "1000"], "slides": ["-o", "out", "--size", "640x360"]}
    for command, formats in ("check", {"text", "json", "markdown", "junit"}), ("slides", {"png", "svg"}):
        assert_values_are_told(command, "--format", formats)
        assert "csv" not in options_in_help(command)["--format"]
        for name in formats | {"csv"}:
            run(CLI, command, SAMPLES / "amg.txt", *arguments[command], "--format", name,
                status=0 if name in formats else 2)


def test_metrics():
    # A refusal lists only those of the report. test-usage.c checks that the help has them all.
    listed = options_in_help("table")["--metric"].split("METRIC")[1].replace("(default)", "")
    assert_values_are_told("table", "--metric", set(re.findall(r"[\w-]+", listed)) - {"or"})


def test_endings():
    for command, endings in ("chart", ".png, .svg or .pdf"), ("slides", ".pdf, .pptx, .html, .md or .runlens"):
        assert endings in options_in_help(command)["--output"]
        assert endings in section("COMMANDS")
        assert endings in run(CLI, command, SAMPLES / "amg.txt", "-o", "out.jpg", status=2)


def test_completes_paths_only_where_they_belong():
    Path("runs").mkdir()
    for line in "table r", "table --refresh r", "chart -o r", "list --build old=r":
        assert_same(complete(f"runlens-cli {line}"), {"runs"}, line)
    assert_same(complete("runlens-cli symbol r"), set())
    for name in COMMANDS:
        for option, line in options_in_help(name).items():
            if f"{option}=" in line:
                takes_file = f"{option}=FILE" in line or f"{option}=FOLDER" in line
                assert_same("runs" in complete(f"runlens-cli {name} {option} "), takes_file, option)


def test_completes_joined_and_reversed_values():
    assert_same(complete("runlens-cli chart --kind=w"), {"waterfall"})
    assert_same(complete("runlens-cli table --sort -c"), {"-change"})


def test_help_of_a_command_by_name():
    assert_same(run(CLI, "help", "chart"), HELP["chart"])


def write_what_record_needs():
    """Programs that end at once, and a stand-in for perf, which may be missing or forbidden."""
    perf = ('case $1 in record) read -r line <&3; echo ack >&4; exec sleep 60;;\n'
            'script) echo "7 1000 cpu-clock: 401136 solve (app)";; esac')
    for name, script in ("app", ""), ("gcc/app", ""), ("clang/app", ""), ("bin/perf", perf):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(f"#!/bin/sh\n{script}\n")
        Path(name).chmod(0o700)


def write_sweeps_and_nights():
    sweeps = [f"sweeps/{machine}/gcc/t{n}" for machine in ("zen4", "skylake") for n in (1, 2)]
    for name in *sweeps, "nights/2026-03-14/gcc", "nights/2026-03-15/gcc":
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(f"{name}.csv").write_text("Function,gcc\nlimiter,9\nsetup,1\n")


def test_examples_run():
    write_what_record_needs()
    write_sweeps_and_nights()
    shutil.copy(SAMPLES / "amg.txt", ".")
    Path("results").mkdir()
    shutil.copy("amg.txt", "results")
    Path("old").write_text("main;solve 9000\nmain;setup 1000\n")
    Path("new").write_text("main;solve 8000\nmain;setup 1000\n")
    run(CLI, "slides", "results", "-o", "team.runlens")

    blocks = [text.split("Examples:\n")[1] for text in HELP.values()]
    blocks += re.findall(r"\.EX\n(.*?)\.EE", section("EXAMPLES").replace("\\e\n", ""), re.S)
    for block in blocks:
        assert "runlens-cli " in block
        run("bash", "-exc", block, PATH=f"{CLI.parent}:{Path('bin').resolve()}:{os.environ['PATH']}")


def test_man_page_is_well_formed():
    assert_same(run("mandoc", "-Tlint", "-Wwarning", PAGE), "")


main(globals())
