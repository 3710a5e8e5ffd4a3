#!/usr/bin/env python3
"""Measures the three jobs at 1 and 10 times the size, and prints the metrics as Markdown."""

import argparse
import gzip
import json
import lzma
import os
import re
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from standalone import HEAP, WORKERS, Cluster, run_sensum

STORIES = 4000
CORPUS_ARTICLES = 1000
PAPERS = 180
MEGABYTE = 1e6


@dataclass
class Sample:
    file: Path
    documents: int
    words: int


@dataclass
class Run:
    sample: Sample
    seconds: float
    driver_heap: int
    executor_heap: int
    shuffled: int


def write_samples(sources, max_count, directory, name):
    """The first tenth of the records, and all of them."""
    lines = []
    for source in sources:
        with (lzma if source.suffix == ".xz" else gzip).open(source) as records:
            lines += records
    samples = []
    for count in (max_count // 10, max_count):
        file = directory / f"{name}-{count}.jsonl"
        chosen = lines[:count]
        file.write_bytes(b"".join(chosen))
        words = sum(len(json.loads(line)["text"].split()) for line in chosen)
        samples.append(Sample(file, len(chosen), words))
    return samples


def get_peak_heap(logs):
    sizes = [size for log in logs for size in re.findall(r"->(\d+)M\(", log.read_text())]
    return max(map(int, sizes), default=0)


def run_on_spark(cluster, sample, command, *options):
    name = sample.file.stem
    print("running", name, file=sys.stderr)
    started = time.monotonic()
    job = cluster.finish(name, cluster.submit(name, [command, sample.file, *options]))
    seconds = time.monotonic() - started
    events = "".join(log.read_text() for log in (job / "events").glob("app-*"))
    return Run(
        sample,
        seconds,
        get_peak_heap(job.glob("driver.gc*")),
        get_peak_heap(job.glob("executor-*")),
        sum(map(int, re.findall(r'"Shuffle Bytes Written":(\d+)', events))),
    )


def time_local_run(sample):
    print("running", sample.file.stem, "locally", file=sys.stderr)
    started = time.monotonic()
    run_sensum("summarize", sample.file, "--format", "jsonl", "--threads", WORKERS)
    return time.monotonic() - started


def print_table(runs):
    print(f"On {os.cpu_count()} cores, with two one-core executors of {HEAP} each. Time is that of")
    print("the whole `spark-submit`. Heap is the most that was in use after a garbage collection.\n")
    print("| Job | Documents | Words | Seconds | Driver heap, MB | Executor heap, MB | Shuffle, MB |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    for name, pair in runs.items():
        for run in pair:
            print(
                f"| {name} | {run.sample.documents:,} | {run.sample.words:,} | {run.seconds:.1f}"
                f" | {run.driver_heap} | {run.executor_heap} | {run.shuffled / MEGABYTE:.1f} |"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory with news/, library/ and corpus/")
    parser.add_argument("--fraction", type=float, default=1, help="use this fraction of each size")
    options = parser.parse_args()
    data = options.data.resolve()
    with tempfile.TemporaryDirectory() as temporary:
        directory = Path(temporary)
        stories, corpus, papers = (
            write_samples(sorted(data.glob(pattern)), int(max_count * options.fraction), directory, name)
            for name, pattern, max_count in (
                ("stories", "news/*.jsonl.gz", STORIES),
                ("corpus", "corpus/*-1.jsonl.xz", CORPUS_ARTICLES),
                ("papers", "library/dev.jsonl.gz", PAPERS),
            )
        )
        # The launcher may have to build first, which must not be timed.
        run_sensum("--help")
        local = [time_local_run(sample) for sample in stories]
        social = ["--method", "social", "--bookmarks", data / "library/bookmarks.csv"]
        with Cluster(directory) as cluster:
            runs = {
                "fusion": [run_on_spark(cluster, sample, "summarize") for sample in stories],
                "social": [run_on_spark(cluster, sample, "summarize", *social) for sample in papers],
                "senses": [run_on_spark(cluster, sample, "senses") for sample in corpus],
            }
    print_table(runs)
    print(f"\nWithout Spark, the fusion inputs take {local[0]:.1f} and {local[1]:.1f} s.")


if __name__ == "__main__":
    main()
