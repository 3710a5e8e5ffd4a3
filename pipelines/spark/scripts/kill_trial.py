#!/usr/bin/env python3
"""Runs each job on a standalone cluster, kills a worker halfway, and compares with one machine."""

import argparse
import json
import os
import re
import signal
import sys
import tempfile
import time
from pathlib import Path

from standalone import Cluster, read_part_files, run_sensum

PARTITIONS = 14


def kill_halfway(cluster, name, driver):
    """Halfway is that of the first stage over all partitions, which annotates the texts."""
    log = cluster.directory / name / "log"
    while f"({PARTITIONS // 2}/{PARTITIONS})" not in log.read_text():
        if driver.poll() is not None:
            cluster.finish(name, driver)
            sys.exit(f"{name} ended before a worker could be killed; give it more tasks")
        time.sleep(0.05)
    victim = cluster.workers[0]
    os.kill(victim.pid, signal.SIGKILL)
    victim.wait()
    return victim.pid


def run_locally(arguments, file):
    if arguments[0] == "senses":
        run_sensum("senses", "build", *arguments[1:], "--output", file)
        return file.read_bytes()
    with open(file, "wb") as out:
        run_sensum(*arguments, "--format", "jsonl", stdout=out)
    lines = file.read_bytes().splitlines(keepends=True)
    return b"".join(line for line in lines if "error" not in json.loads(line))


def run_trial(cluster, name, arguments):
    expected = run_locally(arguments, cluster.directory / f"{name}.local")
    cluster.replace_dead_workers()
    driver = cluster.submit(name, [*arguments, "--partitions", PARTITIONS])
    killed = kill_halfway(cluster, name, driver)
    job = cluster.finish(name, driver)
    base = job / "out/corpus.senses"
    written = base.read_bytes() if base.exists() else read_part_files(job / "out/results")
    lost = bool(re.search(r"Lost executor \d+", (job / "log").read_text()))
    same = bool(expected) and written == expected
    print(
        f"{name}: killed worker {killed}; the driver {'lost' if lost else 'DID NOT LOSE'} an"
        f" executor; {len(written):,} bytes, {'the same as' if same else 'DIFFERENT from'}"
        " on one machine",
        flush=True,
    )
    return lost and same


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", type=Path, help="JSON Lines; some 300,000 words or more")
    parser.add_argument("--bookmarks", type=Path, help="also try the social job, with these")
    options = parser.parse_args()
    tasks = options.tasks.resolve()
    jobs = {"fusion": ["summarize", tasks], "senses": ["senses", tasks]}
    if options.bookmarks:
        jobs["social"] = ["summarize", tasks, "--method=social", "--bookmarks", options.bookmarks]
    with tempfile.TemporaryDirectory() as directory, Cluster(Path(directory)) as cluster:
        passed = [run_trial(cluster, name, arguments) for name, arguments in jobs.items()]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
