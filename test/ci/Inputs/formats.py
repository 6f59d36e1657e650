"""Checks the reports on old.cu, saved under the name that is given."""

import json
import sys
from pathlib import Path
from urllib.parse import unquote

name = sys.argv[1]
lines = Path(name).read_text().split("\n")

(finding,) = json.loads(Path("out.json").read_text())["findings"]
assert (finding["check"], finding["line"]) == ("cuda-thread-index", 3)
assert finding["function"] == "image::clear"
assert finding["notes"] and finding["edits"]

(issue,) = json.loads(Path("out.gitlab").read_text())
assert issue["location"] == {"path": name, "lines": {"begin": 3}}
assert issue["fingerprint"] == finding["fingerprint"]

(run,) = json.loads(Path("out.sarif").read_text())["runs"]
(result,) = run["results"]
rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
assert rule["id"] == result["ruleId"] and "## Bad" in rule["help"]["markdown"]
assert list(result["partialFingerprints"].values()) == [finding["fingerprint"]]
assert result["relatedLocations"] and run["invocations"][0]["executionSuccessful"]
place = result["locations"][0]["physicalLocation"]
assert unquote(place["artifactLocation"]["uri"]) == name
assert lines[2][place["region"]["startColumn"] - 1 :].startswith("threadIdx.x")

# The fix, applied by its columns in characters, mends the index.
edits = result["fixes"][0]["artifactChanges"][0]["replacements"]
for edit in sorted(edits, key=lambda e: -e["deletedRegion"]["startColumn"]):
    start, end = (edit["deletedRegion"][k] - 1 for k in ("startColumn", "endColumn"))
    lines[2] = lines[2][:start] + edit["insertedContent"]["text"] + lines[2][end:]
assert "pixels[threadIdx.x + blockIdx.x * blockDim.x]" in lines[2], lines[2]
