#!/usr/bin/env python3
"""Checks that each given file under src/ includes only its own layer and those before it."""

import re
import sys
from pathlib import Path
from typing import Iterator, Optional

# cli and app share a rank: neither may include the other.
RANKS = {
    "base": -1,
    "model": 0,
    "symbols": 1,
    "import": 2,
    "analysis": 3,
    "chart": 4,
    "render": 5,
    "review": 6,
    "cli": 7,
    "app": 7,
}
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)')
TOOLKIT = re.compile(r"(gtk|gdk|gsk)/|adwaita\.h")


def objection(layer: str, header: str) -> Optional[str]:
    if TOOLKIT.match(header) and layer != "app":
        return "only app/ may include GTK"
    folder = header.split("/")[0]
    if ".." in header.split("/") or folder in (".", "src"):
        return "name headers by their path below src/"
    if folder in RANKS and folder != layer and RANKS[folder] >= RANKS[layer]:
        return f"{layer}/ may not include {folder}/"
    return None


def violations(path: Path) -> Iterator[str]:
    layer = path.parts[1]
    if layer not in RANKS:
        yield f"{path}: not in a layer known to {sys.argv[0]}"
        return
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        include = INCLUDE.match(line)
        cause = objection(layer, include[1]) if include else None
        if cause:
            yield f"{path}:{number}: {cause}"


if __name__ == "__main__":
    found = [text for name in sys.argv[1:] for text in violations(Path(name))]
    sys.exit("\n".join(found) or 0)
