"""Follows the tour, and checks that each command prints what the page shows."""

import re
import subprocess
import sys
from pathlib import Path

page = Path(sys.argv[1]).read_text()
for name, text in re.findall(r"as `(\w+\.cu)`.*?```cuda\n(.*?)```", page, re.DOTALL):
    Path(name).write_text(text)

blocks = "".join(re.findall(r"```console\n(.*?)```", page, re.DOTALL))
steps = re.split(r"^\$ ", blocks, flags=re.MULTILINE)[1:]
assert steps
for step in steps:
    command, *shown = step.splitlines()
    done = subprocess.run(command.split(), capture_output=True, text=True)
    printed = (done.stdout + done.stderr).splitlines()
    missing = [line for line in shown if line != "..." and line not in printed]
    assert not missing, (command, missing, printed)
