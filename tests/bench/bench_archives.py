"""Opening 1,000 experiment folders from an archive, against listing it and opening the folder."""
import subprocess

import inputs
from measure import CLI, in_turn, show

folder = inputs.tree(1000, 4)
for extension in "tar.gz", "tar.xz", "tar.zst":
    archive = folder.with_name(f"{folder.name}.{extension}")
    if not archive.exists():
        partial = folder.with_name(f"partial.{extension}")
        subprocess.run(["tar", "-caf", partial, "-C", folder.parent, folder.name], check=True)
        partial.rename(archive)
    print(archive.name)
    costs = in_turn({"tar -t": ["tar", "-tf", archive], "Folder": [CLI, "list", folder],
                     "Archive": [CLI, "list", archive]}, 5)
    allowed = 1.3 * costs["tar -t"].wall + costs["Folder"].wall
    show("Archive / (1.3 × tar -t + folder)", costs["Archive"].wall / allowed, "×", at_most=1)
