"""usage: examples.py PAGES

Checks the examples of each page, and leaves them in the current folder.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

HEADINGS = [
    "What it finds",
    "Why it matters",
    "Bad example",
    "Good example",
    "When it reports",
    "Fixes and options",
    "What it cannot see",
]


def lint(section, name, *options):
    """Saves the section's example, and returns each finding's check and message."""
    example = re.search(r"^```cuda\n(.*?)^```$", section, re.M | re.S)
    assert example, f"no example for {name}"
    Path(name).write_text(example[1])
    run = subprocess.run(
        ["cuda-tidy", "--format=json", *options, name], capture_output=True, text=True
    )
    assert run.returncode in (0, 1), f"{name}: {run.stdout}{run.stderr}"
    return [(f["check"], f["message"]) for f in json.loads(run.stdout)["findings"]]


pages = sorted(Path(sys.argv[1]).glob("*.md"))
assert pages
for page in pages:
    check = page.stem
    parts = re.split(r"^## (.*)\n", page.read_text(), flags=re.M)
    headings, bodies = parts[1::2], parts[2::2]
    assert headings == HEADINGS, f"{page} has the headings {headings}"
    sections = dict(zip(headings, bodies, strict=True))

    bad = sections["Bad example"]
    shown = " ".join(bad.partition("    warning: ")[2].split())
    found = lint(bad, f"{check}.bad.cu")
    assert found == [(check, shown)], f"{page} shows {shown!r}, but draws {found}"

    found = lint(sections["Good example"], f"{check}.good.cu", "--strict")
    assert not found, f"the good example of {page} draws {found}"
