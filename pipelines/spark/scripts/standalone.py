"""A standalone Spark master with two one-core workers, all on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SENSUM = ROOT / "sensum"
JOB_JAR = ROOT / "pipelines/spark/target/sensum-spark.jar"
SPARK_PROJECT = Path(__file__).resolve().parent / "spark-home"
LOOPBACK = "127.0.0.1"
WORKERS = 2
HEAP = "2g"
SECONDS_TO_START = 180


def run_maven(*arguments):
    if subprocess.run([ROOT / "mvnw", "-B", "-q", *arguments], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("the build failed")


def find_spark_home():
    """The user's own Spark, or else its jars from Maven Central."""
    if home := os.environ.get("SPARK_HOME"):
        return Path(home)
    run_maven("-f", SPARK_PROJECT, "clean", "dependency:copy-dependencies")
    return SPARK_PROJECT / "target"


def find_free_port():
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


def run_sensum(*arguments, stdout=subprocess.DEVNULL):
    """Runs the local command. Status 1 means only that some records failed."""
    done = subprocess.run([SENSUM, *map(str, arguments)], stdout=stdout, stderr=subprocess.PIPE)
    if done.returncode not in (0, 1):
        sys.exit(done.stderr.decode())


def read_part_files(directory):
    return b"".join(part.read_bytes() for part in sorted(directory.glob("part-*")))


class Cluster:
    """Keeps its logs in a directory, and on leaving stops the processes that it started."""

    def __init__(self, directory):
        run_maven("-pl", "pipelines/spark", "-am", "package", "-DskipTests")
        self.home = find_spark_home()
        self.directory = directory
        self.port = find_free_port()
        self.url = f"spark://{LOOPBACK}:{self.port}"
        self.processes = []
        self.workers = []
        self.environment = os.environ | {
            "SPARK_HOME": str(self.home),
            "SPARK_SCALA_VERSION": "2.13",
            "SPARK_LOCAL_IP": LOOPBACK,
            "SPARK_LOCAL_HOSTNAME": LOOPBACK,
            "SPARK_LOCAL_DIRS": str(directory / "scratch"),
            "SPARK_DAEMON_JAVA_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
            " -Dspark.master.rest.enabled=false",
        }

    def __enter__(self):
        try:
            self._start_daemon("master.Master", "elected leader", "--port", self.port)
            self.replace_dead_workers()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in reversed(self.processes):
            process.terminate()
            process.wait()

    def replace_dead_workers(self):
        self.workers = [worker for worker in self.workers if worker.poll() is None]
        while len(self.workers) < WORKERS:
            work = self.directory / f"worker-{len(self.processes)}"
            options = ["--cores", 1, "--memory", HEAP, "--work-dir", work, self.url]
            self.workers.append(self._start_daemon("worker.Worker", "Successfully registered", *options))

    def submit(self, name, arguments):
        """Starts a job. Its output, log, events and heap logs go to the directory with this name."""
        job = self.directory / name
        (job / "events").mkdir(parents=True)
        java = "-XX:+UseSerialGC -Xlog:gc:file=" + str(job)
        settings = {
            "spark.ui.enabled": "false",
            "spark.driver.memory": HEAP,
            "spark.executor.memory": HEAP,
            "spark.driver.extraJavaOptions": f"{java}/driver.gc -XX:TieredStopAtLevel=1",
            "spark.executor.extraJavaOptions": f"{java}/executor-%p.gc",
            "spark.cores.max": WORKERS,
            "spark.scheduler.minRegisteredResourcesRatio": 1,
            "spark.eventLog.enabled": "true",
            "spark.eventLog.dir": (job / "events").as_uri(),
            "spark.eventLog.compress": "false",
            "spark.eventLog.rolling.enabled": "false",
        }
        command = ["SparkSubmit", "--master", self.url]
        for key, value in settings.items():
            command += ["--conf", f"{key}={value}"]
        return self._start([*command, JOB_JAR, *arguments, "--output", job / "out"], job / "log")

    def finish(self, name, driver):
        job = self.directory / name
        if driver.wait() != 0:
            sys.exit((job / "log").read_text()[-4000:] + f"\nthe job {name} failed")
        return job

    def _start_daemon(self, name, ready, *options):
        log = self.directory / f"daemon-{len(self.processes)}.log"
        process = self._start([name, "--host", LOOPBACK, "--webui-port", 0, *options], log)
        deadline = time.monotonic() + SECONDS_TO_START
        while ready not in log.read_text():
            if process.poll() is not None or time.monotonic() > deadline:
                sys.exit(log.read_text()[-4000:] + f"\n{name} did not start")
            time.sleep(0.2)
        return process

    def _build_java_command(self, name, *arguments):
        """Asks Spark's launcher, as spark-class does: Maven Central has no scripts."""
        java = Path(os.environ["JAVA_HOME"], "bin/java") if "JAVA_HOME" in os.environ else "java"
        launcher = [java, "-cp", self.home / "jars/*", "org.apache.spark.launcher.Main"]
        answer = subprocess.check_output(
            [*launcher, "org.apache.spark.deploy." + name, *map(str, arguments)],
            env=self.environment,
        )
        return answer.partition(b"\0\n")[2].split(b"\0")[:-1]

    def _start(self, command, log):
        with open(log, "w") as out:
            process = subprocess.Popen(
                self._build_java_command(*command), stdout=out, stderr=out, env=self.environment
            )
        self.processes.append(process)
        return process
