#!/usr/bin/env python3
"""Runs two builds of cuda-tidy over the same sources and shows what differs.

The status is 0 if they agree, 1 if they differ, and 2 if either cannot be run.
"""

import argparse
import re
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

DIAGNOSTIC = re.compile(
    r"(?P<file>\S.*?)(?::(?P<line>\d+):(?P<column>\d+))?: (?P<level>warning|error): "
    r"(?P<message>.*?)(?: \[(?P<check>[\w.-]+)\])?"
)
SUMMARY = re.compile(r"^cuda-tidy: (\d+ findings? in .*)", re.MULTILINE)
UNCHECKED = re.compile(r"(\d+) more could not be checked")


class Failure(Exception):
    """A build gave no result to compare."""


class Diagnostic(NamedTuple):
    file: str
    line: int
    column: int
    check: str
    message: str

    def __str__(self) -> str:
        place = f":{self.line}:{self.column}" if self.line else ""
        check = f" [{self.check}]" if self.check else ""
        return f"{self.file}{place}: {self.message}{check}"


@dataclass
class Run:
    findings: set[Diagnostic]
    errors: set[Diagnostic]
    unchecked: int
    summary: str


def run(program: str, arguments: list[str]) -> Run:
    start = time.monotonic()
    try:
        done = subprocess.run(
            [program, *arguments], capture_output=True, text=True, errors="replace"
        )
    except OSError as error:
        raise Failure(f"cannot run '{program}': {error.strerror}") from error
    seconds = time.monotonic() - start
    summary = SUMMARY.search(done.stderr)
    if done.returncode not in (0, 1, 2):
        status = done.returncode
        cause = f"signal {-status}" if status < 0 else f"status {status}"
        raise Failure(f"'{program}' crashed with {cause}\n{done.stderr}")
    if not summary:
        what = "refused its arguments" if done.returncode else "printed no summary"
        raise Failure(f"'{program}' {what}\n{done.stderr}")

    findings, errors = set(), set()
    lines = iter(done.stdout.split("\n") + done.stderr.split("\n"))
    for match in filter(None, map(DIAGNOSTIC.fullmatch, lines)):
        line, column = int(match["line"] or 0), int(match["column"] or 0)
        check = match["check"] or ""
        found = Diagnostic(match["file"], line, column, check, match["message"])
        # WarningsAsErrors prints a finding as an error.
        if check.startswith("cuda-"):
            findings.add(found)
        elif match["level"] == "error":
            errors.add(found)
        # The quoted source could pass for a diagnostic.
        if line:
            next(lines, None)
    unchecked = sum(map(int, UNCHECKED.findall(summary[1])))
    return Run(findings, errors, unchecked, f"{summary[1]} ({seconds:.1f} s)")


def errors_only_in(one: Run, other: Run) -> list[Diagnostic]:
    """The first error in each file that draws none from the other build."""

    def subject(error: Diagnostic) -> str:
        return error.file if error.line else error.message

    shared = set(map(subject, other.errors))
    first = {subject(error): error for error in sorted(one.errors, reverse=True)}
    return sorted(error for name, error in first.items() if name not in shared)


def compare(old: Run, new: Run) -> bool:
    """Prints the difference, and returns whether there is one."""
    added = sorted(new.findings - old.findings)
    removed, reworded = [], []
    for before in sorted(old.findings - new.findings):
        # All but the message is the same.
        if after := next((each for each in added if each[:-1] == before[:-1]), None):
            added.remove(after)
            reworded.append((before, after))
        else:
            removed.append(before)

    sections = {
        "Added": [f"+ {each}" for each in added],
        "Removed": [f"- {each}" for each in removed],
        "Reworded": [f"- {before}\n+ {after}" for before, after in reworded],
        "Only the old build could check": [f"+ {e}" for e in errors_only_in(new, old)],
        "Only the new build could check": [f"- {e}" for e in errors_only_in(old, new)],
    }
    for title, entries in sections.items():
        if entries:
            print(f"{title} ({len(entries)}):", *entries, "", sep="\n")

    columns = [old.findings, new.findings, added, removed, [b for b, _ in reworded]]
    counts = [Counter(each.check for each in column) for column in columns]
    if checks := sorted(counts[0] | counts[1]):
        row = ("{:<24}" + "{:>9}" * len(columns)).format
        print(row("check", "old", "new", "added", "removed", "reworded"))
        for check in checks:
            print(row(check, *(count[check] for count in counts)))
        print()
    print(f"old: {old.summary}\nnew: {new.summary}")
    # An error in a shared header does not say which files it stopped.
    return any(sections.values()) or old.unchecked != new.unchecked


def main() -> int:
    parser = argparse.ArgumentParser(
        usage="%(prog)s OLD NEW PATH... [--option=OPTION]... [-- FLAGS]",
        description=__doc__,
    )
    parser.add_argument("old", metavar="OLD", help="cuda-tidy before the change")
    parser.add_argument("new", metavar="NEW", help="cuda-tidy after it")
    parser.add_argument("paths", metavar="PATH", nargs="+", help="a file or folder")
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        help="an option for both builds, as in --option=--strict",
    )
    words = sys.argv[1:]
    dashes = words.index("--") if "--" in words else len(words)
    given = parser.parse_intermixed_args(words[:dashes])
    if any(re.match(r"--?fix\b", option) for option in given.option):
        parser.error("fixes would change the sources between the two runs")
    arguments = [*given.option, *given.paths, *words[dashes:]]
    try:
        return int(compare(run(given.old, arguments), run(given.new, arguments)))
    except Failure as failure:
        print(f"{parser.prog}: error: {failure}".rstrip(), file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
