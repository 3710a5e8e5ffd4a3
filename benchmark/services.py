"""Clients of the long-running processes: the pipe, the HTTP server and the Java API."""

import contextlib
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit


class Service(contextlib.AbstractContextManager):
    """A process that answers each line of its standard input with one line."""

    def __init__(self, harness, command):
        self.use_cpu_time = harness.use_cpu_time
        self.log = harness.create_path(".log")
        with open(self.log, "wb") as err:
            self.process = subprocess.Popen(
                list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=err
            )

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def read_line(self):
        return self.process.stdout.readline() or sys.exit(f"{self.log.read_text()[-2000:]}\nexited: {self.process.args}")

    def send_request(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()
        return self.read_line()

    def time_request(self, *request):
        start_time = self._read_clock()
        self.send_request(*request)
        return self._read_clock() - start_time

    def _read_clock(self):
        if not self.use_cpu_time:
            return time.monotonic()
        # Without the JIT compiler's threads, whose work belongs to earlier requests.
        nanoseconds = 0
        for thread in Path(f"/proc/{self.process.pid}/task").iterdir():
            with contextlib.suppress(OSError):
                if "Compiler" not in (thread / "comm").read_text():
                    nanoseconds += int((thread / "schedstat").read_text().split()[0])
        return nanoseconds / 1e9


class HttpService(Service):
    """`sensum serve` on a free loopback port."""

    def __init__(self, harness, *options):
        super().__init__(harness, [harness.sensum, "serve", "--port", 0, "--timeout", 600, *options])
        self.address = urlsplit(self.read_line().decode().split()[-1]).netloc

    def send_request(self, body, content_type="application/json", parameters=None):
        with contextlib.closing(HTTPConnection(self.address)) as connection:
            path = "/summarize?" + urlencode({"format": "jsonl"} | (parameters or {}))
            connection.request("POST", path, body, {"Content-Type": content_type})
            response = connection.getresponse()
            content = response.read()
        return content if response.status == 200 else sys.exit(f"{path}: status {response.status}: {content[:500]}")


def start_java_service(harness):
    """Starts WarmBenchmark from its source, on the launcher's jars."""
    source = Path(__file__).parent / "src/main/java/org/sensum/benchmark/WarmBenchmark.java"
    library = harness.library_directory
    return Service(harness, ["java", f"@{library}/jvm.options", "-cp", library / "sensum.jar", source])
