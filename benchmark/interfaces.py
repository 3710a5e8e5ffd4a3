"""Times each interface and format on a small and a large input."""

import shutil

from harness import ROOT

SMALL_COUNT, LARGE_COUNT = 10, 200


def print_table(harness):
    print(f"\n| Workload | {SMALL_COUNT} stories or files, s | {LARGE_COUNT}, s |")
    print("|---|---:|---:|")
    # The last stories, which the comparisons do not use.
    samples = [harness.stories[-count:] for count in (SMALL_COUNT, LARGE_COUNT)]
    for name, time_sample in create_workloads(harness).items():
        print(f"| {name} |", *(f"{time_sample(sample).seconds:.1f} |" for sample in samples))


def create_workloads(harness):
    def create_task_workload(*command, options=(), output=False):
        def time_sample(sample):
            target = ["--output", harness.create_path()] if output else []
            return harness.time_sensum(*command, harness.write_tasks(sample), *options, *target)

        return time_sample

    def create_extract_workload(extension):
        def time_sample(sample):
            files = sorted(harness.data_directory.glob(f"files/**/*.{extension}"))
            directory = harness.create_path()
            directory.mkdir()
            for index in range(len(sample)):
                shutil.copy(files[index % len(files)], directory / f"{index}.{extension}")
            return harness.time_sensum("extract", directory)

        return time_sample

    def time_api(sample):
        return harness.time_java("org.sensum.benchmark.ApiBenchmark", harness.write_text_directory(sample))

    return {
        "`summarize`, JSON Lines": create_task_workload("summarize"),
        "`summarize`, text files": lambda sample: harness.time_sensum("summarize", harness.write_text_directory(sample)),
        "`run`, the aggregate": create_task_workload("run", "org.sensum.methods.fusion"),
        "`run`, the CPE": create_task_workload("run", ROOT / "descriptors/cpe/documents.xml"),
        "the Java API": time_api,
        **{
            f"`--format {name} --output`": create_task_workload("summarize", options=["--format", name], output=True)
            for name in ("jsonl", "markdown", "html")
        },
        "`--xmi`": lambda sample: harness.time_sensum("summarize", harness.write_tasks(sample), "--xmi", harness.create_path()),
        "`evaluate`": create_task_workload("evaluate"),
        "`train`": create_task_workload("train", output=True),
        **{f"`extract`, {name}": create_extract_workload(name) for name in ("html", "pdf", "docx")},
    }
