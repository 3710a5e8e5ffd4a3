"""Times each input format and option through each interface, at the usual size and ten times it."""

import itertools
import sys
from dataclasses import dataclass
from pathlib import Path

from documents import WRITERS, create_text
from harness import CORE_COUNT, ROOT
from services import HttpService, start_java_service

WORD_COUNTS = (3_000, 30_000)
QUERY = "Who was arrested, and why?"
WORKLOAD_NAMES = [*WRITERS, "xmi", "query", "seen", "compress"]
SPARK_JAR = ROOT / "pipelines/spark/target/sensum-spark.jar"
SPARK_WORKLOADS = {"txt", "xmi", "query", "seen", "compress"}


@dataclass(frozen=True)
class Workload:
    """`arguments` are the command's. The other interfaces read `file`, which is the same task."""

    name: str
    file: Path
    arguments: tuple

    @property
    def compress(self):
        return self.name == "compress"


def take_paragraphs(stories, word_count):
    paragraphs = [line for story in stories for line in story["text"].splitlines() if line.strip()]
    totals = itertools.accumulate(len(paragraph.split()) for paragraph in paragraphs)
    return [paragraph for paragraph, total in zip(paragraphs, totals) if total <= word_count]


def create_workloads(harness, word_count):
    paragraphs = take_paragraphs(harness.stories[:200], word_count)
    files = {extension: harness.create_path(f".{extension}") for extension in WRITERS}
    for extension, file in files.items():
        file.write_bytes(WRITERS[extension](paragraphs))
    xmi_directory = harness.create_path()
    harness.time_sensum("summarize", files["txt"], "--xmi", xmi_directory)
    files["xmi"] = next(xmi_directory.glob("*.xmi"))
    # Half of the text was seen, so that sentences are both matched and new.
    seen_text = create_text(paragraphs[::2] + take_paragraphs(harness.stories[200:400], word_count // 2)).decode()
    document = {"id": "document", "text": create_text(paragraphs).decode()}
    update = {"documents": [document], "background": [{"id": "seen", "text": seen_text}]}
    return [
        *(Workload(extension, file, (file,)) for extension, file in files.items()),
        Workload("query", harness.write_tasks([document | {"query": QUERY}]), (files["txt"], "--query", QUERY)),
        Workload("seen", harness.write_tasks([update]), (files["txt"], "--seen", harness.write_text(seen_text))),
        Workload("compress", files["txt"], (files["txt"], "--compress")),
    ]


def time_command(harness, workloads):
    return [harness.time_sensum("summarize", *workload.arguments).seconds for workload in workloads]


def time_descriptor(harness, workloads):
    def time_workload(workload):
        options = ["--set", "compress=true"] if workload.compress else []
        return harness.time_sensum("run", "org.sensum.methods.fusion", workload.file, *options).seconds

    return list(map(time_workload, workloads))


def time_second_requests(service, requests):
    with service:
        for request in requests:
            service.send_request(*request)
        return [service.time_request(*request) for request in requests]


def time_api(harness, workloads):
    requests = [[f"{'compress' if workload.compress else 'summarize'} {workload.file}"] for workload in workloads]
    return time_second_requests(start_java_service(harness), requests)


def time_http(harness, workloads):
    def create_request(workload):
        parameters = {"filename": workload.file.name} | ({"compress": "true"} if workload.compress else {})
        return workload.file.read_bytes(), "application/octet-stream", parameters

    return time_second_requests(HttpService(harness), list(map(create_request, workloads)))


def time_spark(harness, workloads):
    """Spark reads only tasks, so it does the same work for every format but XMI, whose annotations `extract` keeps."""

    def time_workload(workload):
        tasks = harness.create_path(".jsonl")
        tasks.write_bytes(harness.time_sensum("extract", workload.file).output)
        job = [SPARK_JAR, "summarize", tasks, "--output", harness.create_path(), *["--compress"] * workload.compress]
        return harness.time_commands(["spark-submit", "--master", f"local[{CORE_COUNT}]", *job]).seconds

    return [time_workload(workload) if workload.name in SPARK_WORKLOADS else None for workload in workloads]


INTERFACES = {
    "command": time_command,
    "descriptor": time_descriptor,
    "api": time_api,
    "http": time_http,
    "spark": time_spark,
}


def print_table(harness, interfaces, workload_names):
    small, large = (
        [workload for workload in create_workloads(harness, word_count) if workload.name in workload_names]
        for word_count in WORD_COUNTS
    )
    columns = []
    for name in interfaces:
        print(f"timing the interface '{name}'", file=sys.stderr)
        seconds = INTERFACES[name](harness, small + large)
        pairs = zip(seconds[: len(small)], seconds[len(small) :])
        columns.append(["" if first is None else f"{first:.2f} / {second:.2f}" for first, second in pairs])
    print(f"\n| Seconds for {WORD_COUNTS[0]:,} / {WORD_COUNTS[1]:,} words |", *(f"{name} |" for name in interfaces))
    print("|---|" + "---:|" * len(columns))
    for workload, *cells in zip(small, *columns):
        print(f"| {workload.name} |", *(f"{cell} |" for cell in cells))
