"""Creates the benchmark inputs, and times whole processes."""

import gzip
import itertools
import json
import lzma
import os
import resource
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CORE_COUNT = 2


@dataclass
class Timing:
    seconds: float
    output: bytes


@cache
def build_class_path():
    """Builds the benchmark module, and returns its test class path."""
    listing = "target/classpath.txt"
    maven = [ROOT / "mvnw", "-B", "-q", "-Dlauncher", "-DskipTests", "-pl", "benchmark", "-am"]
    goals = ["package", "dependency:build-classpath", f"-Dmdep.outputFile={listing}"]
    subprocess.run([*maven, *goals], cwd=ROOT, stdout=sys.stderr, check=True)
    module = ROOT / "benchmark"
    return os.pathsep.join(
        [f"{module}/target/classes", f"{module}/target/test-classes", (module / listing).read_text()]
    )


def create_java_command(main_class, *arguments):
    """Returns the command for a main class of the benchmark module, with the launcher's JVM options."""
    options = ROOT / "pipelines/cli/src/main/archive/jvm.options"
    return ["java", f"@{options}", "-cp", build_class_path(), main_class, *arguments]


class Harness:
    def __init__(self, data_directory, peer_environment, work_directory, home_directory, use_cpu_time):
        self.data_directory = data_directory
        self.peer_environment = peer_environment
        self.work_directory = work_directory
        self.use_cpu_time = use_cpu_time
        self.sensum = home_directory / "sensum"
        self.file_numbers = itertools.count()
        # The launcher may have to build first, which must not be timed.
        subprocess.run([self.sensum, "--version"], stdout=subprocess.DEVNULL, check=True)
        self.library_directory = next(home_directory.glob("target/launcher/lib-*"), home_directory / "lib")

    def read_records(self, pattern):
        records = []
        for file in sorted(self.data_directory.glob(pattern)):
            with (lzma if file.suffix == ".xz" else gzip).open(file) as lines:
                records += map(json.loads, lines)
        return records

    @cached_property
    def stories(self):
        return self.read_records("news/*.jsonl.gz")

    def create_path(self, suffix=""):
        return self.work_directory / f"{next(self.file_numbers)}{suffix}"

    def write_tasks(self, records):
        file = self.create_path(".jsonl")
        with open(file, "w", encoding="utf-8") as out:
            for index, record in enumerate(records):
                print(json.dumps(record | {"id": str(index)}), file=out)
        return file

    def write_text(self, text):
        file = self.create_path(".txt")
        file.write_text(text, encoding="utf-8")
        return file

    def write_text_directory(self, records):
        directory = self.create_path()
        directory.mkdir()
        for index, record in enumerate(records):
            (directory / f"{index:05}.txt").write_text(record["text"], encoding="utf-8")
        return directory

    def time_commands(self, *commands, run_count=1, **environment):
        """Runs the commands concurrently, and returns the median time of run_count runs."""
        timings = [self._time_once(commands, os.environ | environment) for _ in range(run_count)]
        return Timing(statistics.median(timing.seconds for timing in timings), timings[0].output)

    def time_sensum(self, *arguments, run_count=1, jvm_options=""):
        return self.time_commands([self.sensum, *arguments], run_count=run_count, SENSUM_OPTS=jvm_options)

    def time_peer(self, name, records, word_limit=0, run_count=1):
        """Runs one process per core, each on a partition of the records."""
        script = [self.peer_environment / "bin/python", ROOT / "benchmark/peers.py", name, word_limit]
        partitions = [records[first::CORE_COUNT] for first in range(min(CORE_COUNT, len(records)))]
        return self.time_commands(
            *([*script, self.write_tasks(partition)] for partition in partitions),
            run_count=run_count,
            NLTK_DATA=str(self.peer_environment / "lib/nltk_data"),
            OMP_NUM_THREADS="1",
            OPENBLAS_NUM_THREADS="1",
        )

    def time_java(self, main_class, *arguments):
        return self.time_commands(create_java_command(main_class, *arguments))

    def _read_clock(self):
        # The first two fields are the user and system time of the finished child processes.
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) if self.use_cpu_time else time.monotonic()

    def _time_once(self, commands, environment):
        outputs = [self.create_path(".out") for _ in commands]
        log = self.create_path(".log")
        start_time = self._read_clock()
        processes = []
        for command, output in zip(commands, outputs):
            with open(output, "wb") as out, open(log, "ab") as err:
                command = list(map(str, command))
                processes.append(subprocess.Popen(command, stdout=out, stderr=err, env=environment))
        failed = [process.args for process in processes if process.wait() != 0]
        seconds = self._read_clock() - start_time
        if failed:
            sys.exit(f"{log.read_text()[-2000:]}\ncommand failed: {' '.join(failed[0])}")
        return Timing(seconds, b"".join(output.read_bytes() for output in outputs))
