"""Calls `sensum serve`. Usage: python3 http_client.py [URL]"""

import json
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8080"
text = "The 🚲 lane closed on Monday. A ferry now carries commuters. The council will pay for repairs."
task = {"text": text, "query": "Who will pay for repairs?", "limit": {"characters": 40}}

request = Request(f"{url}/summarize", json.dumps(task).encode(), {"Content-Type": "application/json"})
try:
    with urlopen(request) as response:
        result = json.load(response)
except HTTPError as error:
    sys.exit(f"{error.code}: {json.load(error)['error']}")

for sentence in result["sentences"]:
    # Python indexes a string by code points.
    print(text[sentence["codePointBegin"] : sentence["codePointEnd"]])
