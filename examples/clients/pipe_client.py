"""Keeps one `sensum summarize -` process for many tasks. Usage: python3 pipe_client.py [SENSUM]"""

import json
import sys
from pathlib import Path
from subprocess import PIPE, Popen

sensum = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).resolve().parents[2] / "sensum"
text = "The 🚲 lane closed on Monday. A ferry now carries commuters. The council will pay for repairs."

with Popen([sensum, "summarize", "-", "--format", "jsonl"], stdin=PIPE, stdout=PIPE, encoding="utf-8") as process:
    for query in ["Who will pay for repairs?", "What carries commuters?"]:
        print(json.dumps({"text": text, "query": query, "limit": {"sentences": 1}}), file=process.stdin, flush=True)
        result = json.loads(process.stdout.readline())
        if "error" in result:
            sys.exit(result["error"])
        for sentence in result["sentences"]:
            print(text[sentence["codePointBegin"] : sentence["codePointEnd"]])
