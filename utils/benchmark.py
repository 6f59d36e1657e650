#!/usr/bin/env python3
"""Times cuda-tidy beside stock clang-tidy and clangd, on a copy of a source tree.

usage: utils/benchmark.py [OPTIONS] TREE [-- FLAGS]

FLAGS are in Clang's spelling, and paths in them and in --file are relative to TREE.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path

import lsp

BUILD = Path(__file__).resolve().parent.parent / "build"
Times = tuple[float, float]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run(command: list[str]) -> bool:
    """Returns whether the command found every header."""
    done = subprocess.run(command, capture_output=True, check=False)
    return b"' file not found" not in done.stdout + done.stderr


def megabytes(command: list[str]) -> float:
    """The most that the command, or one of its children, had in memory."""
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, stdout=quiet, stderr=quiet)
    return os.wait4(process.pid, 0)[2].ru_maxrss / 1024


class Benchmark:
    """Each kind of work gives our time and the peer's. They run in the copy."""

    def __init__(self, options: argparse.Namespace, flags: list[str], cache: Path):
        self.options, self.flags, self.cache = options, flags, cache
        self.files = sorted(map(str, Path().rglob("*.cu")))
        # What stock Clang needs in order to read the files as cuda-tidy does.
        self.peer_flags = [
            *flags,
            f"--cuda-path={options.cuda_path}",
            f"-isystem{options.cuda_path}/include/cccl",
            "--cuda-gpu-arch=sm_90",
            "-Wno-unknown-cuda-version",
            "-fgpu-rdc",
            "-ferror-limit=0",
        ]

    def command(self, words: list[str]) -> list[str]:
        program = [f"{self.options.build}/bin/cuda-tidy", f"-j{self.options.jobs}"]
        places = [f"--cache-dir={self.cache}", f"--cuda-path={self.options.cuda_path}"]
        return [*program, *places, *words, "--", *self.flags]

    def ours(self, words: list[str]) -> float:
        return seconds(partial(run, self.command(words)))

    def peer(self, files: list[str], *checks: str) -> float:
        tidy = ["clang-tidy-22", *(checks or ["--checks=-*,misc-unused-alias-decls"])]
        commands = [[*tidy, file, "--", *self.peer_flags] for file in files]
        parsed: list[bool] = []
        with ThreadPoolExecutor(self.options.jobs) as pool:
            taken = seconds(lambda: parsed.extend(pool.map(run, commands)))
        if not all(parsed):
            cut = parsed.count(False)
            print(f"a missing header cut short {cut} peer runs", file=sys.stderr)
        return taken

    @cached_property
    def peer_on_all(self) -> float:
        return self.peer(self.files)

    def cold(self) -> Times:
        shutil.rmtree(self.cache, ignore_errors=True)
        ours = self.ours(["."])
        size = sum(entry.stat().st_size for entry in self.cache.iterdir())
        print(f"the cache holds {size >> 20} MB", file=sys.stderr)
        return ours, self.peer_on_all

    def unchanged(self) -> Times:
        self.ours(["."])
        return self.ours(["."]), self.peer_on_all

    def uncached(self) -> Times:
        file = self.options.file
        return self.ours(["--no-cache", file]), self.peer([file])

    def memory(self) -> Times:
        file = self.options.file
        parse = ["clang++-22", "-fsyntax-only", "--cuda-device-only", "-nocudalib"]
        ours = megabytes(self.command(["--no-cache", file]))
        return ours, megabytes([*parse, *self.peer_flags, file])

    def kernel(self) -> Times:
        file = self.options.file
        self.ours([file])
        body = rb"__global__[^{;]*\{"
        edit = rb"\g<0> if (threadIdx.x > 5000) return;"
        text, edits = re.subn(body, edit, Path(file).read_bytes(), count=1)
        if not edits:
            sys.exit(f"there is no kernel in '{file}'")
        Path(file).write_bytes(text)
        return self.ours([file]), self.peer([file])

    def hook(self) -> Times:
        command = ["--affected", self.options.host_file]
        self.ours(command)
        with open(self.options.host_file, "a") as source:
            source.write("\nextern int just_edited;\n")
        return self.ours(command), self.peer_on_all

    def plugin(self) -> Times:
        load = f"--load={self.options.build}/lib/libCudaTidy.so"
        return self.peer(self.files, load, "--checks=-*,cuda-*"), self.peer_on_all

    def median(self, measure: Callable[[str], Times]) -> Times:
        ours, theirs = zip(
            *map(measure, self.files[:: self.options.every]), strict=True
        )
        return statistics.median(ours), statistics.median(theirs)

    def edited(self) -> Times:
        def measure(file: str) -> Times:
            self.ours([file])
            with open(file, "a") as source:
                source.write("\nextern int just_edited;\n")
            return self.ours([file]), self.peer([file])

        return self.median(measure)

    def editor(self) -> Times:
        def time_edits(server: str, flags: list[str], file: Path) -> float:
            Path("compile_flags.txt").write_text("\n".join(flags))
            client = lsp.Client([server], Path())
            client.open(file)
            text = file.read_text(errors="replace")
            edits = [f"{text}\nextern int edit{number};" for number in range(5)]
            times = [seconds(partial(client.edit, file, edit)) for edit in edits]
            client.close()
            return statistics.median(times)

        server = f"{self.options.build}/bin/cuda-tidy-clangd"
        return self.median(
            lambda file: (
                time_edits(server, self.flags, Path(file)),
                time_edits("clangd-22", self.peer_flags, Path(file)),
            )
        )


def main() -> None:
    kinds = ["cold", "unchanged", "plugin", "edited", "editor"]
    needs = dict.fromkeys(["uncached", "memory", "kernel"], "file")
    needs["hook"] = "host_file"
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("tree", type=Path)
    parser.add_argument("--work", nargs="+", choices=[*kinds, *needs], default=kinds)
    parser.add_argument("--file", help="a .cu file, for uncached, memory and kernel")
    parser.add_argument("--host-file", help="a .cpp file, for hook")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--every", type=int, default=1, help="edit every Nth file")
    parser.add_argument("--build", type=os.path.abspath, default=BUILD)
    parser.add_argument("--cuda-path", type=os.path.abspath, default="/usr/local/cuda")
    words = sys.argv[1:]
    dashes = words.index("--") if "--" in words else len(words)
    options = parser.parse_args(words[:dashes])
    if not any(options.tree.rglob("*.cu")):
        parser.error(f"there are no .cu files in '{options.tree}'")
    for kind in options.work:
        if kind in needs and not getattr(options, needs[kind]):
            parser.error(f"{kind} needs --{needs[kind].replace('_', '-')}")

    with tempfile.TemporaryDirectory() as scratch:
        skip = shutil.ignore_patterns(".git")
        os.chdir(shutil.copytree(options.tree, f"{scratch}/tree", ignore=skip))
        benchmark = Benchmark(options, words[dashes + 1 :], Path(scratch, "cache"))
        print(f"{len(benchmark.files)} files, {options.jobs} jobs")
        print(f"{'work':10} {'cuda-tidy':>10} {'peer':>10} {'ratio':>7}")
        for kind in options.work:
            ours, theirs = getattr(benchmark, kind)()
            unit = "M" if kind == "memory" else "s"
            both = f"{ours:9.3f}{unit} {theirs:9.3f}{unit}"
            print(f"{kind:10} {both} {ours / theirs:7.3f}", flush=True)


if __name__ == "__main__":
    main()
