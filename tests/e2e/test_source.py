"""From the headline to a loop's source, its advice and its assembly."""

from desktop import press, wait_for
from runlens import labels_of, name_of, text_of


def write_run(folder, seconds, ratio, instruction):
    files = {
        "shared/lprof_run_0/lprof_functions.csv": "function_id;module;function_name;time_p;time_s\n"
        f"1;app;blend;100;{seconds}\n",
        "shared/lprof_run_0/lprof_loops.csv": "loop_id;module;function_name;source_info;level;"
        f"time_p;time_s\n1;app;blend;a.c:1-2;Single;100;{seconds}\n",
        "shared/run_0/expert_loops.csv": f"ID;Module;Vectorization Ratio (%)\nLoop 1;app;{ratio}\n",
        "static_data/cqa/app_1_text.lua": 'r = {AVG = {gain = {{title = "T", txt = "a < b & c"}}}}',
        "static_data/asm/app_1.csv": f"0x10;a.c:2;{instruction};\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_from_headline_to_assembly(scenario):
    runs, code = scenario.home / "runs", scenario.home / "code"
    write_run(runs / "gcc", 6, 0, "ADDSS %XMM0,%XMM1")
    write_run(runs / "icx", 1, 90, "VADDPS %YMM0,%YMM1,%YMM1")
    code.mkdir()
    (code / "a.c").write_text("while (n--)\n    *a++ += 1;\n")
    (code / "b.c").write_text("\n")
    program = scenario.start(runs)
    window = program.window("^runs")

    program.click(program.find(window, "label", "^Source$"))
    program.find(window, "label", "^a < b & c$")
    chart = program.find(window, "image", "^This loop of blend .* icx, which vectorises it$")

    program.click(program.find(window, "push button", "^Source Folder…$"))
    program.choose("^Choose Source Folder$", code)
    program.window("runs")
    program.click(chart)
    wait_for(lambda: press("Home", "Down", "Down") or name_of(chart) == "2: *a++ += 1;", "the second line")

    program.click(program.find(window, "push button", "^Assembly$"))
    dialog = program.window("^Assembly$")
    program.find(dialog, "text", where=lambda node: "▸ VADDPS" in text_of(node))
    wait_for(lambda: "6.00 s · 1 instruction, 0 packed" in labels_of(dialog), "gcc's summary")
