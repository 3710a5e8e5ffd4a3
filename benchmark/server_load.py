"""Loads `sensum serve` on loopback, and checks every response and the live heap.

Usage: python3 benchmark/server_load.py TASKS.jsonl[.gz] [--clients 32] [--seconds 120] [-- SERVE_OPTION...]
It needs jcmd on the PATH. The exit status is 1 if a response is wrong or missing, or if the heap grows.
"""

import argparse
import gzip
import itertools
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

TASK_COUNT = 200
HEAP_SAMPLE_COUNT = 6
MAX_HEAP_GROWTH = 1.1
BAD_REQUEST_FRACTION = 0.15
OVERLOAD_STATUSES = {429, 503}
JSON_HEADERS = {"Content-Type": "application/json"}


@dataclass(frozen=True)
class Case:
    kind: str
    body: bytes
    expected_status: int
    headers: dict[str, str]
    path: str = "/summarize"
    expected_body: bytes | None = None


@dataclass(frozen=True)
class Observation:
    kind: str
    outcome: str
    is_correct: bool
    seconds: float


def create_valid_cases(sensum: str, tasks_file: Path) -> list[Case]:
    """Returns tasks with mixed options, each with the output of the command as its expected body."""
    with (gzip.open if tasks_file.suffix == ".gz" else open)(tasks_file, "rb") as lines:
        texts = [json.loads(line)["text"] for line in itertools.islice(lines, TASK_COUNT)]
    limits = [{"words": 60}, {"sentences": 3}, {"characters": 500}]
    bodies = []
    for index, text in enumerate(texts):
        task = {"id": str(index), "text": text, "method": ["fusion", "quick"][index % 2], "limit": limits[index % 3]}
        if index % 20 == 0:
            task["query"] = "Who was affected, and how?"
        bodies.append(json.dumps(task).encode())
    command = [sensum, "summarize", "-", "--format", "jsonl"]
    results = subprocess.run(command, input=b"\n".join(bodies), capture_output=True, check=True).stdout
    cases = []
    for index, (body, result) in enumerate(zip(bodies, results.splitlines(keepends=True), strict=True)):
        if index % 5 == 1:
            part = b'--load-test\r\nContent-Disposition: form-data; name="file"; filename="a.jsonl.gz"\r\n\r\n'
            form = part + gzip.compress(body) + b"\r\n--load-test--\r\n"
            headers = {"Content-Type": "multipart/form-data; boundary=load-test"}
            cases.append(Case("valid", form, 200, headers, expected_body=result))
        else:
            cases.append(Case("valid", body, 200, JSON_HEADERS, expected_body=result))
    return cases


def create_bad_cases() -> list[Case]:
    task = b'{"text": "It rains."}'
    return [
        Case("oversized", b" " * (33 << 20), 413, JSON_HEADERS),
        Case("truncated JSON", task[:-4], 422, JSON_HEADERS),
        Case("truncated PDF", b"%PDF-1.7\n", 422, {}),
        Case("binary", bytes(range(256)) * 40, 422, {}),
        Case("invalid form", b"--a\r\nContent-", 400, {"Content-Type": "multipart/form-data; boundary=a"}),
        Case("invalid parameter", task, 400, JSON_HEADERS, "/summarize?words=0"),
        Case("foreign Origin", task, 403, {"Origin": "http://other.test"}),
        Case("foreign Host", task, 403, {"Host": "other.test"}),
    ]


def send_request(connection: HTTPConnection, case: Case) -> Observation:
    start = time.monotonic()
    try:
        connection.request("POST", case.path, case.body, case.headers)
        response = connection.getresponse()
        status, body = response.status, response.read()
        if status == 200:
            is_correct = body == case.expected_body
        else:
            is_correct = status in {case.expected_status, *OVERLOAD_STATUSES} and bool(json.loads(body)["error"])
        outcome = str(status)
    except (OSError, HTTPException, ValueError) as error:
        connection.close()
        outcome, is_correct = repr(error), False
    return Observation(case.kind, outcome, is_correct, time.monotonic() - start)


def run_client(address: str, seed: int, end_time: float, valid: list[Case], bad: list[Case]) -> list[Observation]:
    generator = random.Random(seed)
    connection = HTTPConnection(address, timeout=120)
    observations = []
    while time.monotonic() < end_time:
        case = generator.choice(bad if generator.random() < BAD_REQUEST_FRACTION else valid)
        observations.append(send_request(connection, case))
        if observations[-1].outcome == "429":
            time.sleep(1)
    connection.close()
    return observations


def measure_live_heap_megabytes(pid: int) -> float:
    """A class histogram runs a full collection first, and its last number is the total size."""
    histogram = subprocess.run(["jcmd", str(pid), "GC.class_histogram"], capture_output=True, text=True, check=True)
    return int(re.findall(r"\d+", histogram.stdout)[-1]) / 2**20


def report_results(observations: list[Observation], seconds: float, heap_samples: list[float]) -> bool:
    for (kind, outcome, is_correct), count in sorted(Counter((o.kind, o.outcome, o.is_correct) for o in observations).items()):
        print(f"{count:7} {kind}: {outcome}{'' if is_correct else ' WRONG'}")
    latencies = [o.seconds for o in observations if o.outcome == "200"]
    percentiles = statistics.quantiles(latencies, n=100)
    print(f"{len(observations)} requests; {len(latencies) / seconds:.1f} summaries per second")
    print(f"latency of a summary: median {percentiles[49]:.2f} s, 99th percentile {percentiles[98]:.2f} s")
    print("live heap in MB:", ", ".join(f"{sample:.0f}" for sample in heap_samples))
    return all(o.is_correct for o in observations) and heap_samples[-1] <= MAX_HEAP_GROWTH * heap_samples[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", type=Path)
    parser.add_argument("serve_options", nargs="*")
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--sensum", default=os.fspath(Path(__file__).resolve().parents[1] / "sensum"))
    options = parser.parse_intermixed_args()
    valid, bad = create_valid_cases(options.sensum, options.tasks), create_bad_cases()
    command = [options.sensum, "serve", "--port", "0", *options.serve_options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = urlsplit(server.stdout.readline().split()[-1]).netloc
            # One pass loads every model and library, so that the first heap sample is a baseline.
            for case in valid + bad:
                send_request(HTTPConnection(address), case)
            heap_samples = []
            start = time.monotonic()
            end_time = start + options.seconds
            with ThreadPoolExecutor(options.clients) as pool:
                clients = [pool.submit(run_client, address, seed, end_time, valid, bad) for seed in range(options.clients)]
                for number in range(1, HEAP_SAMPLE_COUNT + 1):
                    time.sleep(max(0, start + options.seconds * number / HEAP_SAMPLE_COUNT - time.monotonic()))
                    heap_samples.append(measure_live_heap_megabytes(server.pid))
            observations = [observation for client in clients for observation in client.result()]
            is_success = report_results(observations, time.monotonic() - start, heap_samples)
        finally:
            server.terminate()
    return 0 if is_success and server.returncode == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
