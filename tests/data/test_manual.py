#!/usr/bin/env python3
"""The manual's links lead somewhere, and its commands on the samples do what it shows."""

import os
import re
from pathlib import Path

from harness import ROOT, assert_same, main, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def run_line(line):
    if not Path("data").exists():
        Path("data").symlink_to(ROOT / "data")
    folder = Path(os.environ["RUNLENS_CLI"]).resolve().parent
    return run("bash", "-o", "pipefail", "-c", line, PATH=f"{folder}:{os.environ['PATH']}")


def blocks(language):
    for page in PAGES:
        yield from re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.S | re.M)


def needs_only_samples(line):
    return re.match(r"runlens-cli .*data/samples|echo .*\| runlens-cli", line)


def test_commands_run():
    lines = [line for block in blocks("sh") for line in block.splitlines() if needs_only_samples(line)]
    assert lines
    for line in lines:
        output = run_line(line)
        written = re.search(r" -o (\S+)", line)
        assert Path(written[1]).stat().st_size > 0 if written else output, line


def test_shown_output_is_true():
    examples = [each for block in blocks("console") for each in re.split(r"^\$ ", block, flags=re.M)[1:]]
    assert examples
    for example in examples:
        line, shown = example.split("\n", 1)
        assert_same(run_line(line), shown, line)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    for target in re.findall(r"\]\(([^):]+)\)", page.read_text()):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in links(page):
            assert path.exists(), f"{page}: {path}"
            assert not anchor or anchor in anchors(path), f"{page}: {path}#{anchor}"


def test_readme_lists_every_page():
    assert_same(set(PAGES[1:]) - {path for path, _ in links(PAGES[0])}, set(), "unlisted")


main(globals())
