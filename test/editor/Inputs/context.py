"""Checks that findings with context follow a file's own, and keep up with edits."""

import json
import os
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3] / "utils"))
import lsp

kernel, caller = Path("clear.cu"), Path("main.cpp")
Path("clear.h").write_text("void clear(int *a, int count);\n")
kernel.write_text("""\
#include "clear.h"
__global__ void zero(int *a, int count) {
  int i = blockIdx.x * 256 + threadIdx.x;
  /* \U0001f600 */ a[i] = 0;
}
void clear(int *a, int count) { zero<<<(count + 255) / 256, 256>>>(a, count); }
""")
padded = """\
#include "clear.h"
#include <cuda_runtime.h>
int main() {
  int *a;
  cudaMalloc((void **)&a, COUNT * sizeof(int));
  clear(a, COUNT);
}
"""
unpadded = padded.replace("COUNT", "1000")
caller.write_text(padded)
commands = {"clear.cu": "nvcc -c clear.cu", "main.cpp": "c++ -DCOUNT=1024 -c main.cpp"}
database = [
    {"directory": os.getcwd(), "file": file, "command": command}
    for file, command in commands.items()
]
Path("compile_commands.json").write_text(json.dumps(database))


def notes(finding):
    return {n["message"]: n["location"] for n in finding["relatedInformation"]}


def runs(client):
    """The processes that the server has started."""
    tasks = Path(f"/proc/{client.server.pid}/task")
    return [int(p) for t in tasks.glob("*/children") for p in t.read_text().split()]


# The file's own finding comes first, and the caller that pads takes it back.
client = lsp.Client(["cuda-tidy-clangd"], Path())
(own,) = client.open(kernel)
assert own["code"] == "cuda-bounds-guard", own
assert (said := client.wait(kernel)) == [], said

# An unsaved edit to the caller brings it back, with a note in that file.
client.open(caller)
client.edit(caller, unpadded)
(finding,) = client.wait(kernel)
assert finding["code"] == "cuda-bounds-guard", finding
assert finding["range"]["start"] == own["range"]["start"], (finding, own)
allocation = notes(finding)["'a' allocated here"]
assert allocation["uri"] == caller.resolve().as_uri(), allocation
assert allocation["range"]["start"]["line"] == 4, allocation

# It has a quick fix.
(action,) = client.request(
    "textDocument/codeAction",
    textDocument={"uri": kernel.resolve().as_uri()},
    range=finding["range"],
    context={"diagnostics": [finding], "only": ["quickfix"]},
)
(edits,) = action["edit"]["changes"].values()
assert "i >= count" in edits[0]["newText"], action

# The findings follow unsaved text, and clangd's own diagnostics stay.
moved = "int f() { return 1 / 0; }\n" + kernel.read_text()
client.edit(kernel, moved)
warning, finding = client.wait(kernel)
while "'a' allocated here" not in notes(finding):
    warning, finding = client.wait(kernel)
assert warning["source"] == "clang", warning
assert finding["range"]["start"]["line"] == 4, finding
client.close()

# A change on the disk is noticed, and a run that dies leaves the file's own findings.
client = lsp.Client(["cuda-tidy-clangd"], Path())
client.open(kernel)
assert (said := client.wait(kernel)) == [], said
os.mkfifo("stuck.h")
caller.write_text('#include "stuck.h"\n' + padded)
while not (stuck := runs(client)):
    time.sleep(0.05)
assert client.request(
    "textDocument/documentSymbol", textDocument={"uri": kernel.resolve().as_uri()}
)
os.kill(stuck[0], signal.SIGSEGV)
assert (said := client.wait(kernel)) == [own], said

# Nor does a run that hangs hold up an edit, or the end.
assert len(said := client.edit(kernel, kernel.read_text() + "\n")) == 1, said
while not runs(client):
    time.sleep(0.05)
client.close()
assert client.server.returncode == 0
caller.write_text(padded)

# With --no-context nothing is run.
client = lsp.Client(["cuda-tidy-clangd", "--no-context"], Path())
assert len(said := client.open(kernel)) == 1, said
for _ in range(20):
    assert not runs(client)
    time.sleep(0.05)
client.close()

# With no build, the editor's folder is the project, and .clangd gives the flags.
with tempfile.TemporaryDirectory() as folder:
    for file in (kernel, caller, "clear.h"):
        shutil.copy(file, folder)
    os.chdir(folder)
    Path(".clangd").write_text("CompileFlags:\n  Add: [-DCOUNT=1024]\n")
    client = lsp.Client(["cuda-tidy-clangd"], Path())
    assert len(said := client.open(kernel)) == 1, said
    assert (said := client.wait(kernel)) == [], said
    client.close()
