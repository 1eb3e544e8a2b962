"""Getting around without a mouse."""

import shutil

from desktop import press
from runlens import wait_for_name


def test_arrow_keys_work_after_leaving_the_table_or_the_search(scenario):
    program = scenario.start(scenario.results)
    window, chart = scenario.show_heatmap()
    press("ctrl+f", "Escape", "Down")
    wait_for_name(chart, "^ljForce")

    press("alt+6")
    table = program.find(window, "tree table")
    program.focused(table, "table row")
    press("Down", "alt+3")
    program.focused(window, "image", "^OpenMP runtime")


def test_tab_leaves_a_table_of_many_builds(scenario):
    builds = range(200)
    rows = [f"gcc_{build},fn{row},{row + build + 1}" for build in builds for row in range(9)]
    wide = scenario.home / "wide.csv"
    wide.write_text("\n".join(["build,function,time", *rows, ""]))
    program = scenario.start(wide)
    window = program.window("^wide")
    press("alt+6")
    page = program.find(program.find(window, "filler", "^RlReportPage$"), "filler", "^RlTablePage$")
    pager = program.find(page, "label", "^Builds 1–6 of 200$")

    press("Tab", "Return", "Return", "Return")
    wait_for_name(pager, "^Builds 19–24 of 200$")


def test_stepping_up_from_the_first_report_shows_all(scenario):
    shutil.copy(scenario.report, scenario.results / "other.txt")
    program = scenario.start(scenario.results)
    program.find(program.window("Runlens$"), "image", where=lambda n: "Speed-up" in n.description)
    press("alt+Down")
    program.wait_for_title("^comd")
    press("alt+Up")
    program.wait_for_title("^Runlens$")
