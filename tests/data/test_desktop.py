#!/usr/bin/env python3
"""Validates what the desktop reads: launcher, metainfo, icons, MIME type and schema."""

import configparser
import os
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

from harness import BUILT_DATA, ROOT, assert_same, complete, main, run

APP_ID = "io.github.runlens.Runlens"
RUNLENS = Path(os.environ["RUNLENS"])
DESKTOP_FILE = BUILT_DATA / f"{APP_ID}.desktop"
METAINFO = BUILT_DATA / f"{APP_ID}.metainfo.xml"


def read_launcher():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(DESKTOP_FILE, encoding="utf-8")
    return parser["Desktop Entry"]


def test_desktop_file_is_valid():
    assert_same(run("desktop-file-validate", DESKTOP_FILE), "")


def test_metainfo_is_valid():
    report = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO, status=None)
    assert "Validation" in report, report
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M))
    # Newer validators want a home page, and the project has none to name.
    assert_same(faults - {"url-homepage-missing"}, set(), report)


def test_metainfo_describes_this_version():
    component = ElementTree.parse(METAINFO)
    assert_same(component.findtext("launchable"), DESKTOP_FILE.name)
    version = component.find("releases/release").get("version")
    assert_same(run(RUNLENS, "--version"), f"runlens {version}\n")


def test_icons_draw_at_their_sizes():
    name = read_launcher()["Icon"]
    for suffix, side in ("", 128), ("-symbolic", 16):
        run("rsvg-convert", "-o", "icon.png", ROOT / "resources" / "icons" / f"{name}{suffix}.svg")
        assert_same(Path("icon.png").read_bytes()[16:24], side.to_bytes(4, "big") * 2, suffix)


def test_schema_is_valid():
    assert_same(run("glib-compile-schemas", "--strict", "--dry-run", ROOT / "data"), "")


def test_staged_copy_says_how_to_compile_its_schema():
    run("Xvfb", "-help")
    Path("share/runlens").mkdir(parents=True)
    Path("bin").mkdir()
    program = shutil.copy(RUNLENS, "bin")
    output = run(ROOT / "build-aux" / "with-display", "timeout", "60", program,
                 status=1, GTK_A11Y="none")
    assert f"glib-compile-schemas '{Path.cwd()}/share/glib-2.0/schemas'" in output, output


def test_launcher_claims_reviews_and_nothing_else():
    Path("mime/packages").mkdir(parents=True)
    shutil.copy(BUILT_DATA / f"{APP_ID}.xml", "mime/packages")
    assert_same(run("update-mime-database", "-n", Path.cwd() / "mime", XDG_DATA_HOME=Path.cwd()), "")
    review = ROOT / "tests" / "review" / "version-1.runlens"
    facts = run("gio", "info", "-a", "standard::content-type", review,
                XDG_DATA_HOME=Path.cwd(), GIO_USE_VFS="local")
    media_type = re.search(r"content-type: (\S+)", facts)[1]
    assert_same(read_launcher()["MimeType"], f"{media_type};")
    assert_same(ElementTree.parse(METAINFO).findtext("provides/mediatype"), media_type)


def test_man_page_and_completion_have_the_options():
    page = BUILT_DATA / "man" / "runlens.1"
    listed = set(re.findall(r"--[a-z-]+", run(RUNLENS, "--help")))
    options = {option for option in listed if not option.startswith("--help-")}
    assert_same(set(re.findall(r"--[a-z-]+", page.read_text().replace("\\-", "-"))), options)
    assert_same(complete("runlens -"), options)
    assert_same(run("mandoc", "-Tlint", "-Wwarning", page), "")


main(globals())
