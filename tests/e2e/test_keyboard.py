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
    program.focused(window, "image", "^updateLinkCells")


def test_stepping_up_from_the_first_report_shows_all(scenario):
    shutil.copy(scenario.report, scenario.results / "other.txt")
    program = scenario.start(scenario.results)
    program.find(program.window("Runlens$"), "image", where=lambda n: "best build" in n.description)
    press("alt+Down")
    program.wait_for_title("^comd")
    press("alt+Up")
    program.wait_for_title("^Runlens$")
