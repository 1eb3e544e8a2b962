"""A deck of 50 slides, the samples' own over and over, exported in each format."""
import itertools
import json
import os
import subprocess
from pathlib import Path

from measure import in_turn, show

N_SLIDES = 50
cli = os.environ["RUNLENS_CLI"]
folder = Path(os.environ["RUNLENS_BENCH_DIR"]) / "slides"
folder.mkdir(parents=True, exist_ok=True)
review = folder / "deck.runlens"
subprocess.run([cli, "slides", Path(__file__).parents[2] / "data" / "samples", "-o", review], check=True)
content = json.loads(review.read_text())
content["slides"] = list(itertools.islice(itertools.cycle(content["slides"]), N_SLIDES))
review.write_text(json.dumps(content))

export = [cli, "slides", review, "-o"]
commands = {name: [*export, folder / f"deck.{name}"] for name in ["pptx", "html", "pdf", "md"]}
commands |= {name: [*export, folder / name, "--format", name] for name in ["png", "svg"]}
for name, cost in in_turn(commands, 3).items():
    show(f"{N_SLIDES} slides as {name}", cost.wall, "s", at_most=3)
