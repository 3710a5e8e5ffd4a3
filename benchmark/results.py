#!/usr/bin/env python3
"""Builds the benchmark module and generates docs/results.md. Run it with --help for the options."""

import subprocess
import sys

from harness import create_java_command

if __name__ == "__main__":
    sys.exit(subprocess.call(create_java_command("org.sensum.benchmark.results.ResultsCommand", *sys.argv[1:])))
