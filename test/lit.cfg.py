"""Configures lit. utils/test names the build folder and puts the tools on PATH."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import lit.formats

root = Path(__file__).parent.parent
build = Path(lit_config.params["build"])

config.name = "cuda-tidy"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".cu", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(root / "test")
config.test_exec_root = str(build / "test")
config.environment["PATH"] = f"{build}/bin:{os.environ['PATH']}"

config.environment["XDG_CACHE_HOME"] = str(build / "test" / "cache")

# With no GPU, cuda-runtime-check says so before it runs anything.
probe = subprocess.run(
    [build / "bin" / "cuda-runtime-check", "cuda-grid-stride"],
    capture_output=True,
    text=True,
)
config.available_features.add("no-gpu" if "no GPU" in probe.stderr else "gpu")

# PyTorch is large and slow to parse, so its tests wait for -Dtorch=INCLUDE_FOLDER.
if "torch" in lit_config.params:
    torch = Path(lit_config.params["torch"]).expanduser().resolve()
    if not (torch / "ATen").is_dir():
        lit_config.fatal(f"'{torch}' is not PyTorch's include folder: it has no ATen")
    config.available_features.add("torch")
    config.substitutions += [
        ("%torch", f'"{torch}"'),
        ("%python_include", f'"{sysconfig.get_path("include")}"'),
    ]

# These take minutes, or need what cannot be installed, so each waits for its -D.
for name in ("wheel", "sarif_schema"):
    if name in lit_config.params:
        config.available_features.add(name)
        path = Path(lit_config.params[name]).resolve()
        config.substitutions.append((f"%{name}", f'"{path}"'))
for program in ("pre-commit", "actionlint", "nvim"):
    if shutil.which(program):
        config.available_features.add(program)

llvm = (build / "test" / "llvm-version").read_text().strip()
config.available_features.add(f"llvm-{llvm}")
config.substitutions += [
    ("%clang_tidy", f"clang-tidy-{llvm}"),
    # The CHECK lines name every warning that the file draws.
    (
        "%expect_warnings",
        "%status 1 cuda-tidy %s | FileCheck %s --implicit-check-not=warning:",
    ),
    ("%expect_silence", "cuda-tidy %s | count 0"),
    # The fixed source matches the FIXED lines, lints clean and compiles.
    (
        "%expect_fixes",
        "grep -v '^ *//' %s > %t.cu && %status 1 cuda-tidy --fix-notes %t.cu"
        " && FileCheck %s --check-prefix=FIXED < %t.cu"
        " && cuda-tidy %t.cu && nvcc -c %t.cu -o %t.o",
    ),
    ("%status", f"bash {root}/test/Inputs/status.sh"),
    ("%plugin", str(build / "lib" / "libCudaTidy.so")),
    ("%build", str(build)),
    ("%root", str(root)),
]
config.recursiveExpansionLimit = 3
