"""Files going out of the window, and changing under it."""

import os
import select
import subprocess
import sys
from pathlib import Path

from desktop import PATIENCE, press, wait_for, xdotool
from runlens import description_of, name_of, wait_for_name
from scenario import SAMPLES


def test_all_charts_are_exported(scenario):
    folder = scenario.home / "charts"
    folder.mkdir()
    program = scenario.start(scenario.results)
    program.wait_for_title("^comd")
    press("ctrl+shift+e")
    program.click(program.find(program.window("^Export$"), "push button", "Export…"))
    program.choose("^Export Charts to a Folder$", folder)
    program.wait_for_title("^comd")
    names = {path.name for path in folder.rglob("*.png")}
    assert {"comd-heatmap.png", "comd-bars.png", "comd-waterfall.png"} <= names, names


def test_reload_keeps_the_view(scenario):
    program = scenario.start(scenario.results)
    window, chart = scenario.show_heatmap()
    press("Down", "Right")
    wait_for_name(chart, r"(?s)^ljForce.*3\.17 s")
    program.click(program.find(window, "push button", "^Use icx_1 as the Baseline$"))
    wait_for(lambda: "against icx_1" in description_of(chart), "the new baseline")

    text = scenario.report.read_text().replace("| 3.13 |", "| 3.23 |")
    half = text.index("\n", len(text) // 2) + 1
    assert "| 3.23 |" in text[:half]
    with scenario.report.open("w") as report:
        print(text[:half], end="", file=report, flush=True)
        program.find(window, "push button", "not read", skip={"list"})
        assert "3.17 s" in name_of(chart)
        report.write(text[half:])
    wait_for_name(chart, r"(?s)^ljForce.*gcc_3.*3\.19 s")
    assert "colour shows the change against icx_1" in description_of(chart)


def test_second_start_opens_a_second_window(scenario):
    program = scenario.start(scenario.results)
    program.wait_for_title("^comd")
    subprocess.run([os.environ["RUNLENS"], "amg.txt"], cwd=SAMPLES, check=True, timeout=PATIENCE)
    program.wait_for_title("^amg")
    titles = ["comd – Runlens", "amg – Runlens"]
    wait_for(lambda: [name_of(each) for each in program.windows()] == titles, "both windows")
    program.quit()


def test_dropped_folder_opens(scenario):
    program = scenario.start()
    program.wait_for_title("^Runlens$")
    target = xdotool("getactivewindow")
    command = [sys.executable, Path(__file__).with_name("drag_source.py"), scenario.results]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as source:
        try:
            program.wait_for_title("^Drag Source$")
            drag(xdotool("getactivewindow"), target, source)
            program.wait_for(lambda: "comd" in xdotool("getwindowname", target), "the drop")
        finally:
            xdotool("mouseup", 1)
            source.kill()


def drag(start, target, source):
    """Keeps the pointer moving, as a hand does, until the source reports each stage."""
    def move_until(word, window, x, y):
        def has_reported():
            xdotool("mousemove", "--window", window, x, y, "mousemove_relative", 20, 20)
            return select.select([source.stdout], [], [], 0)[0] and word in source.stdout.readline()

        wait_for(has_reported, f"the drag source to say {word!r}")

    move_until("entered", start, 60, 80)
    xdotool("mousedown", 1)
    move_until("began", start, 90, 110)
    move_until("accepted", target, 100, 400)
    xdotool("mouseup", 1)
