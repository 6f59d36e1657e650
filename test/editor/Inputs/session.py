"""Edits a small project through the language server, and checks what it says."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3] / "utils"))
import lsp

Path("build").mkdir()
Path("include").mkdir()
Path("build/flags.rsp").write_text(f"-I{Path('include').resolve()} -DTHREADS=256")
command = "nvcc --options-file flags.rsp -gencode arch=compute_80,code=sm_80 \
    --expt-relaxed-constexpr -Xcompiler=-fPIC -x cu -c ../main.cu -o main.o"
entry = {"directory": str(Path("build").resolve()), "command": command}
database = [{**entry, "file": "../main.cu"}]
Path("build/compile_commands.json").write_text(json.dumps(database))
header, main = Path("include/kernels.cuh"), Path("main.cu")
header.write_text("""\
__device__ inline int global() { return blockIdx.x * THREADS + threadIdx.x; }
__global__ void clear(float *a) { a[global()] = 0; }
""")
main.write_text("""\
#include "kernels.cuh"
void launch(float *a, int n) {
  clear<<<max(n / THREADS, 1), THREADS>>>(a);
}
""")

client = lsp.Client(["cuda-tidy-clangd"], Path())
assert (said := client.open(main)) == [], said

# An edit to the launch breaks the kernel in the header, and shows at the launch.
rounded = main.read_text().replace("max(n / THREADS, 1)", "(n + 255) / 256")
(finding,) = client.edit(main, rounded)
assert finding["code"] == "cuda-bounds-guard", finding
assert finding["range"]["start"]["line"] == 2
notes = {n["message"]: n["location"]["uri"] for n in finding["relatedInformation"]}
assert notes["The fault is here"].endswith("kernels.cuh"), notes

# The header has the flags of the file that includes it, and offers a quick fix.
assert (said := client.open(header)) == [], said
slip = (
    "__global__ void k(int *a) { a[threadIdx.x + blockDim.x + blockIdx.x] = THREADS; }"
)
(finding,) = client.edit(header, slip)
assert finding["code"] == "cuda-thread-index", finding
(edits,) = finding["codeActions"][0]["edit"]["changes"].values()
for edit in sorted(edits, key=lambda e: -e["range"]["start"]["character"]):
    start, end = (edit["range"][side]["character"] for side in ("start", "end"))
    slip = slip[:start] + edit["newText"] + slip[end:]
assert (said := client.edit(header, slip)) == [], said

# It is still clangd, for CUDA and for C++.
(error,) = client.edit(main, "int broken = ;")
assert error["source"] == "clang", error
Path("plain.cpp").write_text("int f() { return 1 / 0; }")
assert any("zero" in d["message"] for d in client.open(Path("plain.cpp")))

# A .cpp file with a kernel is CUDA. The background pass finds what the command does,
# here in a template that is never instantiated, and links to our page.
generic = Path("generic.cpp")
generic.write_text(
    "template <class T> __global__ void k(T *a) {"
    " a[threadIdx.x + blockDim.x + blockIdx.x] = 0; }"
)
assert (said := client.open(generic)) == [], said
(finding,) = client.wait(generic)
page = Path(finding["codeDescription"]["href"].removeprefix("file://"))
assert page.read_text().startswith("# cuda-thread-index"), finding
client.close()
