"""Working with a chart: from the file chooser to the exported picture."""

import struct
from xml.etree import ElementTree

from desktop import active_size, clipboard, press, type_text, wait_for, xdotool
from runlens import description_of, labels_of, name_of, wait_for_name
from scenario import VERDICT, written


def choose_svg(program, dialog):
    row = program.find(dialog, "combo box", "^Format$")
    program.click(row)
    program.focused(row, "list item")
    press("Down", "Return")
    wait_for(lambda: "Scale" not in labels_of(dialog), "the options of SVG")


def test_from_folder_to_exported_chart(scenario):
    # The chooser of newer GTK would complete the path to a folder's only file.
    (scenario.results / "notes.md").write_text("Three runs\n")
    program = scenario.start()
    program.click(program.find(program.window("^Runlens$"), "push button", "Open Folder"))
    program.choose("^Open Folder$", scenario.results)
    window, chart = scenario.show_heatmap()

    program.click(program.find(window, "push button", "^Use icx_1 as the Baseline$"))
    wait_for_name(chart, "gcc_3 .*0.94 s")

    press("ctrl+f")
    type_text("ljforce")
    wait_for(lambda: "“ljforce”" in description_of(chart), "the search")
    press("Return", "Down")
    wait_for_name(chart, "^ljForce")
    press("Return")
    wait_for(lambda: press("End") or name_of(chart).startswith("ljForce_tree"), "members")

    press("ctrl+e")
    dialog = program.window("^Export$")
    choose_svg(program, dialog)
    program.click(program.find(dialog, "push button", "Export…"))
    program.choose("^Export Chart$", scenario.home / "chart.svg")

    picture = ElementTree.fromstring(written(scenario.home / "chart.svg"))
    texts = ["".join(each.itertext()) for each in picture.findall(".//{*}text")]
    assert {"ljForce", "ljForce._omp_fn.1", "ljForce.extracted", "3.17", "+0.94"} <= set(texts), texts
    assert "advancePosition" not in texts, texts
    assert any("against icx_1" in text for text in texts), texts


def test_chart_speaks_and_is_copied(scenario):
    program = scenario.start(scenario.results)
    _, chart = scenario.show_heatmap()
    assert description_of(chart).startswith(VERDICT)

    press("Down", "Right")
    wait_for_name(chart, r"(?s)^ljForce.*gcc_3.*3\.17 s")
    press("Down", "Right")
    wait_for_name(chart, r"(?s)^updateLinkCells.*icx_1.*0\.90 s")
    press("Escape")
    wait_for_name(chart, VERDICT)

    press("ctrl+c")
    png = clipboard("image/png")
    assert png.startswith(b"\x89PNG") and png[-8:-4] == b"IEND"
    assert struct.unpack(">II", png[16:24]) == (3200, 1800)
    program.quit()


def test_window_fits_a_small_screen(scenario):
    scenario.start(scenario.results)
    scenario.show_heatmap()
    press("F8")
    scenario.program.find(scenario.program.window("^comd"), "label", r"^[1-9]\d* Slides?$")
    xdotool("getactivewindow", "windowsize", 1024, 640)
    wait_for(lambda: active_size() == ["1024", "640"], "the window to shrink")
