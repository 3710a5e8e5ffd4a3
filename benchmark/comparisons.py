"""One function per comparison. Each yields rows of the table in docs/speed.md."""

import itertools
import json
import re
import statistics

from harness import Timing
from services import HttpService, Service, start_java_service

RUN_COUNT = 3
COLD_RUN_COUNT = 7
WARM_UP_REQUEST_COUNT = 100
TIMED_REQUEST_COUNT = 100
HEADER = "| Workload | Sensum | Baseline | Ratio |\n|---|---:|---|---|"


def format_row(workload, timing, baseline_name, baseline, note=""):
    speedup = baseline.seconds / timing.seconds
    return f"| {workload} | {timing.seconds:.3g} s | {baseline_name}, {baseline.seconds:.3g} s | {speedup:.2f}x the speed{note} |"


def compare_outputs(first, second):
    return "; identical output" if first.output == second.output else "; **different output**"


def time_summarize(harness, file, method, *options, word_limit=60, **settings):
    arguments = ["--method", method, "--words", word_limit, "--format", "jsonl", *options]
    return harness.time_sensum("summarize", file, *arguments, **settings)


def compare_fusion(harness):
    stories = harness.stories[:1000]
    timing = time_summarize(harness, harness.write_tasks(stories), "fusion", run_count=RUN_COUNT)
    baseline = harness.time_peer("spacy", stories, run_count=RUN_COUNT)
    yield format_row("`fusion`, 1,000 stories", timing, "spaCy", baseline)


def compare_layers(harness):
    directory = harness.write_text_directory(harness.stories[:200])
    sensum, stock, aligned = (
        harness.time_java("org.sensum.corenlp.AnnotationBenchmark", mode, directory)
        for mode in ("sensum", "stock", "stock-on-our-tokens")
    )
    actual, expected = ([line.split(b"\t") for line in run.output.splitlines()] for run in (sensum, aligned))
    tags, entities, arcs = (
        sum(left[column] == right[column] for left, right in zip(actual, expected, strict=True)) / len(actual)
        for column in range(3)
    )
    note = f"; agreement on {len(actual):,} tokens: tags {tags:.3%}, entities {entities:.3%}, arcs {arcs:.3%}"
    yield format_row("every layer, 200 stories", sensum, "stock CoreNLP", stock, note)


def compare_quick(harness):
    for label, records, word_limit in (
        ("4,000 stories", harness.stories[:4000], 60),
        ("all papers", harness.read_records("papers/*.jsonl.gz"), 120),
    ):
        timing = time_summarize(harness, harness.write_tasks(records), "quick", word_limit=word_limit, run_count=RUN_COUNT)
        baseline = harness.time_peer("sumy", records, word_limit, run_count=RUN_COUNT)
        yield format_row(f"`quick`, {label}", timing, "sumy", baseline)


def compare_cold(harness):
    story = harness.stories[0]
    baseline = harness.time_peer("sumy", [story], 60, run_count=COLD_RUN_COUNT)
    for method in ("quick", "fusion"):
        timing = time_summarize(harness, harness.write_text(story["text"]), method, run_count=COLD_RUN_COUNT)
        yield format_row(f"`{method}`, one story, cold", timing, "sumy", baseline)


def compare_warm(harness):
    """Each request has a new story, so that only the words that stories share are cached."""
    stories = harness.stories[: WARM_UP_REQUEST_COUNT + TIMED_REQUEST_COUNT]
    tasks = [json.dumps({"text": story["text"]}) for story in stories]
    baseline = harness.time_peer("sumy", stories[:1], 60, run_count=COLD_RUN_COUNT)
    for method in ("quick", "fusion"):
        options = ["--method", method, "--words", 60]
        for name, start_service in (
            ("pipe", lambda: Service(harness, [harness.sensum, "summarize", "-", "--format", "jsonl", *options])),
            ("HTTP", lambda: HttpService(harness, *options)),
        ):
            with start_service() as service:
                seconds = [service.time_request(task) for task in tasks][WARM_UP_REQUEST_COUNT:]
            timing = Timing(statistics.median(seconds), b"")
            yield format_row(f"`{method}`, one story, warm, by {name}", timing, "a sumy process", baseline)


def compare_question(harness):
    """Asks one question on each paper, after one on each paper of the training split."""

    def write_one_task_per_paper(split):
        records = harness.read_records(f"paper-questions/{split}.jsonl.xz")
        return [harness.write_tasks([record]) for record in {record["text"]: record for record in records}.values()]

    def time_paper(file):
        answer_seconds = service.time_request(f"summarize {file}")
        service.send_request(f"split {file}")
        return answer_seconds, service.time_request("encode")

    with start_java_service(harness) as service:
        for file in write_one_task_per_paper("train"):
            service.send_request(f"summarize {file}")
        time_paper(file)
        pairs = list(map(time_paper, write_one_task_per_paper("dev")))
    answer, encoding = (Timing(statistics.mean(seconds), b"") for seconds in zip(*pairs))
    yield format_row("`fusion`, one question on a paper, warm", answer, "encoding all of its sentences", encoding)


def compare_threads(harness):
    file = harness.write_tasks(harness.stories[:4000])
    serial, parallel = (time_summarize(harness, file, "fusion", "--threads", count) for count in (1, 2))
    workload = "`fusion`, 4,000 stories, two threads"
    yield format_row(workload, parallel, "one thread", serial, compare_outputs(serial, parallel))


def compare_long_text(harness):
    texts = [article["text"] for article in harness.read_records("corpus/*-1.jsonl.xz")]

    def time_prefix(word_count):
        totals = itertools.accumulate(len(text.split()) for text in texts)
        prefix = "\n\n".join(text for text, total in zip(texts, totals) if total <= word_count)
        return time_summarize(harness, harness.write_text(prefix), "fusion", jvm_options="-Xmx2g")

    workload = "`fusion`, one text of 400,000 words, 2 GB heap"
    yield format_row(workload, time_prefix(400_000), "40,000 words", time_prefix(40_000))


def compare_memory(harness):
    def measure_peak_heap(story_count):
        file = harness.write_tasks(itertools.islice(itertools.cycle(harness.stories), story_count))
        log = harness.create_path(".gc")
        time_summarize(harness, file, "quick", jvm_options=f"-Xmx1g -Xlog:gc:file={log}")
        return max(map(int, re.findall(r"(\d+)M->", log.read_text())))

    small, large = measure_peak_heap(4000), measure_peak_heap(40000)
    workload = "`quick`, 40,000 stories, peak heap"
    yield f"| {workload} | {large} MB | 4,000 stories, {small} MB | {large / small:.2f}x the heap |"


def compare_clustering(harness):
    def time_clustering(implementation, *iteration_count):
        table = harness.data_directory / "tagging/lastfm.csv.gz"
        return harness.time_java("org.sensum.core.social.ClusteringBenchmark", implementation, table, *iteration_count)

    # The reference implementation is too slow to run to convergence.
    converged, fast, literal = time_clustering("fast"), time_clustering("fast", 2), time_clustering("literal", 2)
    note = f"{compare_outputs(fast, literal)}; {converged.seconds:.1f} s for all iterations"
    yield format_row("clustering Last.fm, two iterations", fast, "reference implementation", literal, note)


def compare_social(harness):
    library = harness.data_directory / "library/dev.jsonl.gz"
    bookmarks = harness.data_directory / "library/bookmarks.csv"
    timing = time_summarize(harness, library, "social", "--bookmarks", bookmarks, word_limit=150)
    baseline = time_summarize(harness, library, "lexrank", word_limit=150)
    yield format_row("`social` on the library", timing, "`lexrank`", baseline)


COMPARISONS = {
    "quick": compare_quick,
    "fusion": compare_fusion,
    "warm": compare_warm,
    "cold": compare_cold,
    "question": compare_question,
    "layers": compare_layers,
    "threads": compare_threads,
    "long_text": compare_long_text,
    "memory": compare_memory,
    "clustering": compare_clustering,
    "social": compare_social,
}
