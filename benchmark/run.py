#!/usr/bin/env python3
"""Times Sensum and its baselines on the same two cores, and prints Markdown."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import interfaces
import workloads
from comparisons import COMPARISONS, HEADER
from harness import CORE_COUNT, ROOT, Harness

PEER_SECTIONS = ["quick", "fusion", "warm", "cold"]


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory with news/, papers/, library/ and the other sets")
    parser.add_argument("--peers", type=Path, help="a Python environment with sumy and spaCy")
    parser.add_argument("--home", type=Path, default=ROOT, help="the checkout or unpacked archive to time")
    parser.add_argument("--cpu-time", action="store_true", help="measure CPU time instead of elapsed time")
    for name, choices, default, description in (
        ("--only", [*COMPARISONS, "workloads", "interfaces"], PEER_SECTIONS, "the sections to run"),
        ("--interfaces", workloads.INTERFACES, list(workloads.INTERFACES), "the columns of 'workloads'"),
        ("--workloads", workloads.WORKLOAD_NAMES, workloads.WORKLOAD_NAMES, "the rows of 'workloads'"),
    ):
        parser.add_argument(name, nargs="+", choices=choices, default=default, help=description)
    options = parser.parse_args()
    if not options.peers and set(options.only) & set(PEER_SECTIONS):
        parser.error(f"--peers is required for the sections {', '.join(PEER_SECTIONS)}")
    return options


def main():
    options = parse_options()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORE_COUNT])
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as work_directory:
        harness = Harness(options.data, options.peers, Path(work_directory), options.home.resolve(), options.cpu_time)
        if comparisons := [COMPARISONS[name] for name in options.only if name in COMPARISONS]:
            print(HEADER)
        for compare in comparisons:
            for row in compare(harness):
                print(row)
        if "workloads" in options.only:
            workloads.print_table(harness, options.interfaces, options.workloads)
        if "interfaces" in options.only:
            interfaces.print_table(harness)


if __name__ == "__main__":
    main()
